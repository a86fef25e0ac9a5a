#pragma once

#include "core/formats/reader.h"
#include "ui/files/file_actions.h"

class QMimeData;

namespace lightsout {

/// Copy, paste, drag and drop, and the exports.
class ExchangeCommands : public QObject
{
    Q_OBJECT

public:
    ExchangeCommands(Context &context, FileCommands &files);

    /// Takes drops on the window.
    bool eventFilter(QObject *watched, QEvent *event) override;

signals:
    /// For the status bar.
    void done(const QString &message);

private:
    void copyBoard();
    void copyShareCode();
    void take(const QMimeData *data);
    void showExport(const std::optional<Board> &presses);

    Context &m_context;
    FileCommands &m_files;
};

} // namespace lightsout
