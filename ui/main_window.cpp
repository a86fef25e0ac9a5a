#include "ui/main_window.h"

#include "ui/board/board_view.h"
#include "ui/dialogs/help.h"
#include "ui/learn/learn_panel.h"
#include "ui/menus.h"
#include "ui/panels/levels_panel.h"
#include "ui/panels/moves_panel.h"
#include "ui/panels/side_panel.h"
#include "ui/panels/solver_panel.h"
#include "ui/play/play_area.h"
#include "ui/play/status_line.h"
#include "ui/theme/icons.h"
#include "ui/theme/theme.h"
#include "ui/tool_bar.h"

#include <QEvent>
#include <QFileInfo>
#include <QScreen>
#include <QSplitter>

namespace lightsout {
namespace {

constexpr QSize preferredSize(1200, 780);
/// Left free on the screen for the window's frame.
constexpr QSize frameAllowance(16, 48);

} // namespace

MainWindow::MainWindow(Preferences &preferences, const QString &dataFolder)
    : m_context(this, preferences, dataFolder)
    , m_splitter(new QSplitter)
{
    connectViewActions();
    setWindowIcon(icon("lightsout"));
    setContextMenuPolicy(Qt::NoContextMenu);
    fillMenuBar(*menuBar(), m_context.actions);
    addToolBar(new ToolBar(m_context));

    auto *status = new StatusLine(m_context);
    connect(&m_files, &FileCommands::done, status, &StatusLine::notify);
    connect(&m_exchange, &ExchangeCommands::done, status, &StatusLine::notify);
    connect(&m_editCommands, &EditCommands::done, status, &StatusLine::notify);
    setStatusBar(status);
    layOutPanels();

    connect(&m_context.document, &Document::changed, this, &MainWindow::refreshTitle);
    connect(&m_context.document, &Document::annotated, this, &MainWindow::refreshTitle);
    connect(&m_context.document, &Document::saved, this, &MainWindow::refreshTitle);
    refreshTitle();

    if (!restoreGeometry(preferences.get(setting::windowGeometry)))
        resize(preferredSize.boundedTo(screen()->availableSize() - frameAllowance));
}

MainWindow::~MainWindow()
{
    // The widgets refer to the context, and would otherwise outlive it.
    delete takeCentralWidget();
}

bool MainWindow::event(QEvent *event)
{
    switch (event->type()) {
    case QEvent::ActivationChange:
    case QEvent::WindowStateChange:
        followPresence();
        break;
    case QEvent::Close:
        m_context.clock.setPlayerPresent(false);
        m_context.keeper.flush();
        m_context.scores.sync();
        m_context.preferences.set(setting::windowGeometry, saveGeometry());
        break;
    default:
        break;
    }
    return QMainWindow::event(event);
}

void MainWindow::layOutPanels()
{
    Preferences &preferences = m_context.preferences;
    auto *playArea = new PlayArea(m_context);
    auto *solver = new SolverPanel(m_context);
    auto *side = new SidePanel;
    const Actions &actions = m_context.actions;
    side->addPage(solver, tr("Solver"), actions.showSolver);
    side->addPage(new MovesPanel(m_context), tr("Moves"), actions.showMoves);
    side->addPage(new LearnPanel(m_context), tr("Learn"), actions.showLearn);
    side->addPage(new LevelsPanel(m_context), tr("Levels"), actions.showLevels);
    connect(side, &SidePanel::pageRequested, this,
            [&] { preferences.set(setting::sidePanel, true); });
    if (m_context.document.game().isScored())
        side->setCurrentIndex(side->count() - 1);

    m_splitter->setHandleWidth(1);
    m_splitter->setChildrenCollapsible(false);
    m_splitter->addWidget(playArea);
    m_splitter->addWidget(side);
    m_splitter->setStretchFactor(0, 1);
    if (!m_splitter->restoreState(preferences.get(setting::splitter)))
        m_splitter->setSizes({720, 480});
    setCentralWidget(m_splitter);
    connect(m_splitter, &QSplitter::splitterMoved, this,
            [&] { preferences.set(setting::splitter, m_splitter->saveState()); });
    preferences.follow(setting::sidePanel, side, [side](bool shown) { side->setVisible(shown); });

    BoardView *board = playArea->board();
    connect(&m_context.document, &Document::modeChanged, board, [=, this] {
        // Edit needs the Final board in sight.
        const bool editing = m_context.document.isEditing();
        if (editing)
            m_context.actions.showSolver->trigger();
        board->setTabPartner(editing ? solver->finalBoard() : nullptr);
        board->setFocus();
    });
    solver->finalBoard()->setTabPartner(board);
    board->setFocus();
}

void MainWindow::connectViewActions()
{
    const Actions &actions = m_context.actions;
    Preferences &preferences = m_context.preferences;
    preferences.follow(setting::theme, this, [&actions](const QString &choice) {
        applyTheme(choice);
        for (const auto &[name, action] : actions.themes)
            action->setChecked(name == choice);
    });
    for (const auto &entry : actions.themes) {
        connect(entry.second, &QAction::triggered, this,
                [&preferences, name = entry.first] { preferences.set(setting::theme, name); });
    }
    bindToggle(actions.sidePanel, preferences, setting::sidePanel);
    bindToggle(actions.timer, preferences, setting::timer);
    bindToggle(actions.animation, preferences, setting::animation);

    connect(actions.help, &QAction::triggered, this, [this] { showHowToPlay(this); });
    connect(actions.about, &QAction::triggered, this, [this] { showAbout(this); });
    connect(actions.quit, &QAction::triggered, this, &QWidget::close);
}

void MainWindow::followPresence()
{
    const bool present = isActiveWindow() && !isMinimized();
    m_context.annealer.setUnwatched(isMinimized());
    m_context.clock.setPlayerPresent(present);
    if (present)
        m_context.scores.sync();
    else
        m_context.keeper.flush();
}

void MainWindow::refreshTitle()
{
    // Qt shows the modified mark in place of "[*]", and a doubled one as text.
    QString name = QFileInfo(m_context.document.path()).fileName().replace("[*]", "[*][*]");
    setWindowTitle(name.isEmpty() ? tr("Lights Out") : name + "[*]");
    setWindowModified(m_context.document.isModified());
}

} // namespace lightsout
