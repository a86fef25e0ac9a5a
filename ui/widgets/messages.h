#pragma once

#include <QDialogButtonBox>
#include <QList>
#include <QString>

#include <functional>

class QDialog;
class QVBoxLayout;
class QWidget;

namespace lightsout {

/// Gives a dialog its title, and a column with the usual margins.
QVBoxLayout *layOutDialog(QDialog *dialog, const QString &title);
/// Ends that column with buttons that accept or reject the dialog.
QDialogButtonBox *addButtons(QDialog *dialog, QDialogButtonBox::StandardButtons which);

// None of these blocks, and all texts are plain: they may hold a file's name.

/// Opens a dialog over its parent, and deletes it when it is closed.
void showDialog(QDialog *dialog);

void showProblem(QWidget *parent, const QString &headline, const QString &detail);

struct Choice
{
    QString text;
    std::function<void()> perform;
    bool destroysWork = false;
};

/// Offers the choices, and Cancel. The default is the first that destroys nothing, or else Cancel.
void ask(QWidget *parent, const QString &question, const QString &detail,
         const QList<Choice> &choices);

struct SaveRequest
{
    QString title;
    /// The folder and the name that the dialog starts with.
    QString path;
    QString nameFilter;
    /// Added to a name that has none.
    QString suffix;
};

/// Asks for a file to write, and whether to replace it if it exists. The dialog's own question
/// is not used: GNOME's asks about the name as it was typed, without the suffix.
void askWhereToSave(QWidget *parent, const SaveRequest &request,
                    const std::function<void(const QString &path)> &save);

} // namespace lightsout
