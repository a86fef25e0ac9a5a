#pragma once

#include "ui/files/file_actions.h"

class QMimeData;

namespace lightsout {

/// Copy, paste, drag and drop, and the exports.
class ExchangeActions : public ActionSet
{
    Q_OBJECT

public:
    ExchangeActions(Adviser &adviser, FileActions &files, CommandWindow *window);

    /// Takes drops on the window.
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void copyBoard();
    void copyShareCode();
    void take(const QMimeData *data);
    void showExport(const std::optional<Board> &presses);

    Adviser &m_adviser;
    FileActions &m_files;
};

} // namespace lightsout
