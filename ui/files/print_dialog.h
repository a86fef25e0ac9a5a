#pragma once

#include "core/session/session.h"
#include "ui/files/puzzle_sheets.h"

#include <QDialog>
#include <QPageSize>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLabel;
class QPushButton;
class QSpinBox;

namespace lightsout {

/// The default printer's paper. Without a printer, it is that of the locale's country.
QPageSize usualPaper(const QPageSize &ofPrinter, const QLocale &locale);

/// Prints the puzzle on screen, a chapter or new puzzles, or saves them as PDF.
class PrintDialog : public QDialog
{
    Q_OBJECT

public:
    /// It opens on this chapter, or without one on the puzzle on screen.
    PrintDialog(Session &session, const QString &chapterId, QString folder, QWidget *parent);

signals:
    void printed(const QString &notice);

private:
    /// The first entries of the list. The chapters follow.
    enum Subject { OnScreen, NewPuzzles };
    using Output = std::function<void(const std::vector<SheetPuzzle> &)>;

    void refresh();
    QString heading() const;
    void setUpPage(QPagedPaintDevice &device) const;
    void choosePrinter();
    void choosePdfFile();
    void revealIfNeeded(const std::function<void()> &perform);
    QString shortfallOf(const std::vector<SheetPuzzle> &puzzles) const;
    /// Makes and solves the puzzles off the GUI thread.
    void prepareFor(const Output &output);
    std::function<Result<std::vector<SheetPuzzle>>(const StopCheck &)> sourceOfPuzzles() const;

    Session &m_session;
    SharedCatalogue m_catalogue;
    QString m_folder;
    TaskRunner m_preparer;
    QFormLayout *m_form;
    QComboBox *m_subject;
    QSpinBox *m_count;
    QComboBox *m_grade;
    QComboBox *m_paper;
    QCheckBox *m_answers;
    QLabel *m_note;
    QList<QPushButton *> m_startButtons;
};

} // namespace lightsout
