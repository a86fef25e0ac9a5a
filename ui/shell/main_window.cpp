#include "ui/shell/main_window.h"

#include "core/text/language.h"
#include "ui/files/exchange_actions.h"
#include "ui/files/file_actions.h"
#include "ui/files/reading_note.h"
#include "ui/play/play_place.h"
#include "ui/shell/accessibility.h"
#include "ui/shell/menus.h"
#include "ui/shell/shell_actions.h"
#include "ui/shell/status_line.h"
#include "ui/shell/tool_bar.h"
#include "ui/shell/workspace.h"
#include "ui/solve/solve_place.h"
#include "ui/theme/icons.h"
#include "ui/theme/theme.h"
#include "ui/watch/watch_place.h"
#include "ui/widgets/messages.h"

#include <QEvent>
#include <QFileInfo>
#include <QMenuBar>
#include <QScreen>

namespace lightsout {
namespace {

constexpr QSize preferredSize(1200, 780);
/// Left free on the screen for the window's frame.
constexpr QSize frameAllowance(16, 48);

} // namespace

struct MainWindow::Commands
{
    explicit Commands(Context &state) : context(state) {}

    Context &context;
    GameCommands game{context};
    EditCommands edit{context};
    SolverCommands solver{context};
    ViewCommands view{context};
    FileCommands files{context};
    ExchangeCommands exchange{context, files};
};

MainWindow::MainWindow(Preferences &preferences, const QString &dataFolder, quint64 seed)
    : m_context(this, preferences, dataFolder, seed)
{
    installAccessibility();
    setWindowIcon(icon("lightsout"));
    setContextMenuPolicy(Qt::NoContextMenu);
    buildInterface();
    // Last, since under a style sheet every widget is styled again for each parent that it gets.
    preferences.follow(setting::theme, this, &applyTheme);

    // Queued, since the action that chose the language is about to be deleted.
    connect(
        &preferences, &Preferences::changed, this,
        [this](const QString &key) {
            if (key == setting::language.key)
                buildInterface();
        },
        Qt::QueuedConnection);
    connect(&m_context.reporter, &StorageReporter::reported, this,
            std::bind_front(showProblem, this));
    connect(&m_context.document, &Document::changed, this, &MainWindow::refreshTitle);
    connect(&m_context.document, &Document::annotated, this, &MainWindow::refreshTitle);
    connect(&m_context.document, &Document::saved, this, &MainWindow::refreshTitle);

    // A large font gets a larger window, as far as the screen allows.
    const QSize wanted = preferredSize.expandedTo(preferredSize * fontMetrics().height() / 16);
    if (!restoreGeometry(preferences.get(setting::windowGeometry)))
        resize(wanted.boundedTo(screen()->availableSize() - frameAllowance));
}

MainWindow::~MainWindow()
{
    removeInterface();
}

void MainWindow::openFile(const QString &path)
{
    m_commands->files.open(path);
}

bool MainWindow::event(QEvent *event)
{
    switch (event->type()) {
    case QEvent::ActivationChange:
    case QEvent::WindowStateChange:
        followPresence();
        break;
    case QEvent::ThemeChange:
        QTimer::singleShot(0, this,
                           [this] { applyTheme(m_context.preferences.get(setting::theme)); });
        break;
    case QEvent::Close:
        m_context.clock.setPlayerPresent(false);
        m_context.autosaver.flush();
        m_context.scores.sync();
        m_context.preferences.set(setting::windowGeometry, saveGeometry());
        break;
    default:
        break;
    }
    return QMainWindow::event(event);
}

void MainWindow::buildInterface()
{
    removeInterface();
    useLanguage(m_context.preferences.get(setting::language));
    setLocale(QLocale());

    m_context.actions = Actions(menuBar());
    m_commands = std::make_unique<Commands>(m_context);
    fillMenuBar(*menuBar(), m_context.actions);
    addToolBar(new ToolBar(m_context));

    auto *status = new StatusLine(m_context);
    connect(&m_commands->files, &FileCommands::done, status, &StatusLine::notify);
    connect(&m_commands->exchange, &ExchangeCommands::done, status, &StatusLine::notify);
    connect(&m_commands->edit, &EditCommands::done, status, &StatusLine::notify);
    connect(&m_commands->solver, &SolverCommands::done, status, &StatusLine::notify);
    setStatusBar(status);

    setCentralWidget(new Workspace(m_context));
    connect(&m_commands->files.importer(), &Importer::summarised, status,
            [this, status](const QString &summary, const QString &notes) {
                if (notes.isEmpty())
                    status->notify(summary);
                else
                    findChild<ReadingNote *>()->showText(summary + u' ' + notes);
            });
    refreshTitle();
}

/// The widgets refer to the context and the actions, and so must go before them.
void MainWindow::removeInterface()
{
    if (!m_commands)
        return;
    delete takeCentralWidget();
    delete statusBar();
    delete findChild<ToolBar *>();
    m_commands.reset();
    delete menuBar();
}

void MainWindow::followPresence()
{
    const bool present = isActiveWindow() && !isMinimized();
    m_context.annealer.setUnwatched(isMinimized());
    m_context.clock.setPlayerPresent(present);
    if (present)
        m_context.scores.sync();
    else
        m_context.autosaver.flush();
}

void MainWindow::refreshTitle()
{
    // Qt shows the modified mark in place of "[*]", and a doubled one as text.
    QString name = QFileInfo(m_context.document.path()).fileName().replace("[*]", "[*][*]");
    setWindowTitle(name.isEmpty() ? "Lights Out" : name + "[*]");
    setWindowModified(m_context.document.isModified());
}

} // namespace lightsout
