#include "ui/files/exchange_actions.h"

#include "core/formats/formats.h"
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

/// Empty where a board of counts says it all.
std::vector<Press> orderOf(const Adviser &adviser)
{
    const Answer answer = adviser.answer().value_or(Answer());
    return answer.bothWays ? answer.sequence() : answer.order;
}

} // namespace

ExchangeActions::ExchangeActions(Adviser &adviser, FileActions &files, CommandWindow *window)
    : ActionSet(window)
    , m_adviser(adviser)
    , m_files(files)
{
    beginGroup(Menu::Edit, 2);
    add(Command::Copy, tr("Cop&y the Board"), standard(QKeySequence::Copy, Qt::CTRL | Qt::Key_C),
        [this] { copyBoard(); });
    add(Command::CopyCode, tr("Copy a S&hare Code"), {Qt::CTRL | Qt::SHIFT | Qt::Key_C},
        [this] { copyShareCode(); });
    add(Command::Paste, tr("Pas&te a Screenshot, Board or Code"),
        standard(QKeySequence::Paste, Qt::CTRL | Qt::Key_V),
        [this] { take(QGuiApplication::clipboard()->mimeData()); });

    beginGroup(Menu::Export, 1);
    add(Command::ExportBoard, tr("Export the &Board…"), {Qt::CTRL | Qt::Key_E},
        [this] { showExport({}); });
    add(Command::ExportSolution, tr("Export the Solut&ion…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_E},
        [this, window] {
            withSolution(window, m_adviser, [this](const Board &presses) { showExport(presses); });
        });
    needPuzzle({Command::Copy, Command::CopyCode, Command::ExportBoard, Command::ExportSolution});
    const auto refresh = [this] {
        action(Command::ExportSolution)->setEnabled(m_adviser.hasSolution());
    };
    refresh();
    connect(&adviser, &Adviser::changed, this, refresh);

    window->setAcceptDrops(true);
    window->installEventFilter(this);
}

bool ExchangeActions::eventFilter(QObject *, QEvent *event)
{
    if (event->type() != QEvent::DragEnter && event->type() != QEvent::Drop)
        return false;
    auto *drop = static_cast<QDropEvent *>(event);
    const QMimeData *data = drop->mimeData();
    if (!data->hasText() && !data->hasImage()
        && std::ranges::none_of(data->formats(), Importer::mayBePicture)
        && localFileIn(*data).isEmpty())
        return false;
    // Any other action would let the source delete what it gave.
    drop->setDropAction(Qt::CopyAction);
    drop->accept();
    if (event->type() == QEvent::Drop)
        take(data);
    return true;
}

void ExchangeActions::copyBoard()
{
    const Game &game = m_adviser.game();
    // Values alone would lose the names and what they stand for.
    const Format &format =
        formatNamed(game.design().appearance.names.empty() ? "text" : "description");
    QGuiApplication::clipboard()->setText(QString::fromUtf8(format.write(game)));
    emit notified(
        (tr("Copied the board as text.") + u' ' + lossesText(lossesOf(format, game))).trimmed());
}

void ExchangeActions::copyShareCode()
{
    // A board that has been cleared is no puzzle to pass on.
    const Game &game = m_adviser.game();
    const bool fromStart = game.isWon() || game.cursor() == 0;
    QGuiApplication::clipboard()->setText(
        writeShareCode(fromStart ? game.puzzle() : game.remainingPuzzle()));
    emit notified(fromStart ? tr("Copied the puzzle's share code")
                            : tr("Copied a share code of this position, without the moves"));
}

void ExchangeActions::take(const QMimeData *data)
{
    if (const QString path = data ? localFileIn(*data) : QString(); !path.isEmpty())
        m_files.open(path);
    else if (data)
        m_files.importer().load(*data);
    else
        m_files.importer().load(QByteArray(), {});
}

void ExchangeActions::showExport(const std::optional<Board> &presses)
{
    auto *dialog = new ExportDialog(m_adviser.game(), presses,
                                    presses ? orderOf(m_adviser) : std::vector<Press>(),
                                    m_files.lastFolder(), window());
    connect(dialog, &ExportDialog::exported, this, &ExchangeActions::notified);
    showDialog(dialog);
}

} // namespace lightsout
