#pragma once

#include <QString>

#include <functional>

class QWidget;

namespace lightsout {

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
