#include "ui/files/exchange_actions.h"

#include "core/formats/format_errors.h"
#include "core/formats/share_code.h"
#include "core/text/wording.h"
#include "ui/files/export_dialog.h"
#include "ui/widgets/messages.h"
#include "ui/widgets/reveal.h"

#include <QClipboard>
#include <QDropEvent>
#include <QGuiApplication>
#include <QMimeData>

namespace lightsout {

namespace {

/// Empty unless the data is a file on this machine. Text is never taken for a path.
QString localFileIn(const QMimeData &data)
{
    return data.urls().value(0).toLocalFile();
}

} // namespace

ExchangeCommands::ExchangeCommands(Context &context, FileCommands &files)
    : m_context(context)
    , m_files(files)
{
    const Actions &actions = context.actions;
    connect(actions.copy, &QAction::triggered, this, &ExchangeCommands::copyBoard);
    connect(actions.copyCode, &QAction::triggered, this, &ExchangeCommands::copyShareCode);
    connect(actions.paste, &QAction::triggered, this,
            [this] { take(QGuiApplication::clipboard()->mimeData()); });
    connect(actions.exportBoard, &QAction::triggered, this, [this] { showExport({}); });
    connect(actions.exportSolution, &QAction::triggered, this, [this] {
        withSolution(m_context, [this](const Board &presses) { showExport(presses); });
    });
    const auto refresh = [&] { actions.exportSolution->setEnabled(context.adviser.hasSolution()); };
    refresh();
    connect(&context.adviser, &Adviser::changed, this, refresh);
    context.window->setAcceptDrops(true);
    context.window->installEventFilter(this);
}

bool ExchangeCommands::eventFilter(QObject *, QEvent *event)
{
    if (event->type() != QEvent::DragEnter && event->type() != QEvent::Drop)
        return false;
    auto *drop = static_cast<QDropEvent *>(event);
    const QMimeData *data = drop->mimeData();
    if (!data->hasText() && localFileIn(*data).isEmpty())
        return false;
    // Any other action would let the source delete what it gave.
    drop->setDropAction(Qt::CopyAction);
    drop->accept();
    if (event->type() == QEvent::Drop)
        take(data);
    return true;
}

void ExchangeCommands::copyBoard()
{
    const Game &game = m_context.document.game();
    QGuiApplication::clipboard()->setText(
        QString::fromLatin1(writeBoard(game.lights(), game.rules(), Format::Text)));
    emit done((tr("Copied the board as text.") + u' ' + lossesText(lossesOf(Format::Text, game)))
                  .trimmed());
}

void ExchangeCommands::copyShareCode()
{
    // A board that has been cleared is no puzzle to pass on.
    const Game &game = m_context.document.game();
    const bool fromStart = game.isWon() || game.cursor() == 0;
    QGuiApplication::clipboard()->setText(
        writeShareCode(fromStart ? game.puzzle() : game.remainingPuzzle()));
    emit done(fromStart ? tr("Copied the puzzle's share code")
                        : tr("Copied a share code of this position, without the moves"));
}

void ExchangeCommands::take(const QMimeData *data)
{
    if (const QString path = data ? localFileIn(*data) : QString(); !path.isEmpty())
        m_files.open(path);
    else if (data && data->hasImage() && !data->hasText())
        m_files.importer().load(notText(), {});
    else
        m_files.importer().load(data ? data->text().toUtf8() : QByteArray(), {});
}

void ExchangeCommands::showExport(const std::optional<Board> &presses)
{
    auto *dialog = new ExportDialog(m_context.document.game(), presses, m_files.lastFolder(),
                                    m_context.window);
    connect(dialog, &ExportDialog::exported, this, &ExchangeCommands::done);
    showDialog(dialog);
}

} // namespace lightsout
