#include "ui/shell/main_window.h"

#include "core/text/language.h"
#include "ui/files/exchange_actions.h"
#include "ui/files/file_actions.h"
#include "ui/files/pack_actions.h"
#include "ui/learn/learn_place.h"
#include "ui/levels/levels_place.h"
#include "ui/play/play_place.h"
#include "ui/shell/accessibility.h"
#include "ui/shell/latin_keys.h"
#include "ui/shell/shell_actions.h"
#include "ui/shell/status_line.h"
#include "ui/shell/tab_order.h"
#include "ui/shell/workspace.h"
#include "ui/solve/follow_control.h"
#include "ui/solve/solve_place.h"
#include "ui/theme/icons.h"
#include "ui/theme/theme.h"
#include "ui/watch/watch_place.h"
#include "ui/widgets/messages.h"

#include <QActionGroup>
#include <QApplication>
#include <QFileInfo>
#include <QMenuBar>
#include <QScreen>

namespace lightsout {
namespace {

constexpr QSize preferredSize(1200, 780);
/// Every page wraps or scrolls to fit this, and so the layout is not asked for its minimum.
constexpr QSize smallestSize(800, 460);
/// Left free on the screen for the window's frame, and for panels, which Wayland does not report.
QSize frameAllowance()
{
    return {16, QGuiApplication::platformName().startsWith("wayland") ? 112 : 48};
}

} // namespace

MainWindow::MainWindow(Preferences &preferences, const QString &dataFolder, quint64 seed)
    : m_session(preferences, dataFolder, seed)
{
    installAccessibility();
    qApp->installEventFilter(this);

    setContextMenuPolicy(Qt::NoContextMenu);
    buildInterface();
    // The theme comes last, since a style sheet restyles a widget each time that it is reparented.
    preferences.follow(setting::theme, this, &applyTheme);
    setWindowIcon(applicationIcon());

    // Queued, since the action that chose the language is about to be deleted.
    connect(
        &preferences, &Preferences::changed, this,
        [this](const QString &key) {
            if (key != setting::language.key)
                return;
            removeInterface();
            useLanguage(m_session.preferences.get(setting::language));
            buildInterface();
        },
        Qt::QueuedConnection);
    connect(&m_session.reporter, &StorageReporter::reported, this,
            std::bind_front(showProblem, this));
    connect(&m_session.document, &Document::changed, this, &MainWindow::refreshTitle);
    connect(&m_session.document, &Document::annotated, this, &MainWindow::refreshTitle);
    connect(&m_session.document, &Document::saved, this, &MainWindow::refreshTitle);

    // A large font gets a larger window, as far as the screen allows.
    const QSize wanted = preferredSize.expandedTo(preferredSize * fontMetrics().height() / 16);
    setMinimumSize(smallestSize);
    if (!restoreGeometry(preferences.get(setting::windowGeometry)))
        resize(wanted.boundedTo(screen()->availableSize() - frameAllowance()));
}

MainWindow::~MainWindow()
{
    removeInterface();
}

void MainWindow::openFile(const QString &path)
{
    m_files->open(path);
}

void MainWindow::follow(const QPolygonF &corners, const QStringList &order)
{
    m_solve->following().start(corners, order);
}

bool MainWindow::event(QEvent *event)
{
    switch (event->type()) {
    case QEvent::ActivationChange:
    case QEvent::WindowStateChange:
        restIfUnwatched();
        m_session.setPlayerPresent(isActiveWindow() && !isMinimized());
        break;
    case QEvent::ThemeChange:
        QTimer::singleShot(0, this,
                           [this] { applyTheme(m_session.preferences.get(setting::theme)); });
        break;
    case QEvent::Close:
        m_session.setPlayerPresent(false);
        m_session.preferences.set(setting::windowGeometry, saveGeometry());
        break;
    default:
        break;
    }
    return QMainWindow::event(event);
}

bool MainWindow::eventFilter(QObject *watched, QEvent *event)
{
    // This is how macOS hands over a file that is opened in the Finder.
    if (event->type() == QEvent::FileOpen) {
        openFile(static_cast<QFileOpenEvent *>(event)->file());
        return true;
    }
    return event->type() == QEvent::KeyPress && watched->isWidgetType()
           && resendAsLatinKey(watched, *static_cast<QKeyEvent *>(event));
}

bool MainWindow::focusNextPrevChild(bool next)
{
    QList<QWidget *> stops = tabStopsIn(this);
    if (stops.isEmpty())
        return false;
    if (!next)
        std::ranges::reverse(stops);
    setAttribute(Qt::WA_KeyboardFocusChange);
    stops[(stops.indexOf(focusWidget()) + 1) % stops.size()]->setFocus(
        next ? Qt::TabFocusReason : Qt::BacktabFocusReason);
    return true;
}

void MainWindow::buildInterface()
{
    setLocale(QLocale());
    m_files = new FileActions(m_session, this);
    auto *exchange = new ExchangeActions(m_session.adviser, *m_files, this);
    auto *packs = new PackActions(m_session, *m_files, this);
    auto *watch = new WatchPlace(m_session, this);
    SolvePlace *solve = m_solve = new SolvePlace(m_session, this);
    auto *play = new PlayPlace(m_session, [watch] { return watch->makeSummary(); }, this);
    auto *learn = new LearnPlace(m_session, this);
    auto *levels = new LevelsPlace(m_session, *packs, this);
    const QList<Place *> places{play, levels, solve, watch, learn};
    auto *shell = new ShellActions(m_session, places, this);
    m_actionSets = {watch, solve, play, learn, levels, m_files, exchange, packs, shell};
    fillMenuBar();
    connect(&m_files->importer(), &Importer::pictureRead, solve, &SolvePlace::take);

    m_workspace = new Workspace(m_session, places, *shell, m_files->note());
    auto *status = new StatusLine(m_session.document, m_session.adviser, m_session.scores,
                                  action(Command::WhyImpossible), action(Command::ChooseRules));
    for (const ActionSet *set : std::as_const(m_actionSets)) {
        connect(set, &ActionSet::notified, status, &StatusLine::notify);
        connect(set, &ActionSet::placeRequested, m_workspace, &Workspace::showPlace);
        connect(set, &ActionSet::gameRequested, m_workspace, &Workspace::showGame);
    }
    connect(action(Command::Sound), &QAction::triggered, status, [=, this] {
        if (!m_sound.isAvailable())
            status->notify(tr("There is no sound, since Qt Multimedia is not installed."));
    });
    const auto followPlace = [=, this] {
        const QString text = m_workspace->current().statusText();
        status->setFixedText(text.isEmpty() && m_session.workbench.isAssumed()
                                     && !m_session.workbench.isSolved()
                                 ? tr("Some of this puzzle is only assumed")
                                 : text);
        puzzleActions()->setEnabled(!m_session.document.isBlank());
        restIfUnwatched();
    };
    connect(m_workspace, &Workspace::placeChanged, status, followPlace);
    connect(&m_session.document, &Document::changed, status, followPlace);
    connect(&m_session.workbench, &Workbench::changed, status, followPlace);
    for (const Place *place : findChildren<Place *>(Qt::FindDirectChildrenOnly))
        connect(place, &Place::statusChanged, status, followPlace);
    setStatusBar(status);
    setCentralWidget(m_workspace);
    followPlace();
    refreshTitle();
}

/// The widgets refer to the session and the actions, and so must go before them.
void MainWindow::removeInterface()
{
    m_workspace = nullptr;
    delete takeCentralWidget();
    delete statusBar();
    delete menuBar();
    qDeleteAll(std::exchange(m_actionSets, {}));
}

void MainWindow::fillMenuBar()
{
    ActionSet::Groups groups;
    for (const ActionSet *set : std::as_const(m_actionSets)) {
        for (const auto &[position, actions] : set->groups())
            groups[position] << actions;
    }
    std::map<Menu, QMenu *> menus;
    for (const auto &[id, title] : {std::pair{Menu::Game, tr("&Game")},
                                    {Menu::Edit, tr("&Edit")},
                                    {Menu::Solver, tr("&Solver")},
                                    {Menu::View, tr("&View")},
                                    {Menu::Help, tr("&Help")}})
        menus[id] = menuBar()->addMenu(title);
    menus[Menu::Export] = new QMenu(tr("Ex&port and Print"), menus[Menu::Game]);
    groups[{Menu::Game, 4}] << menus[Menu::Export]->menuAction();
    for (const auto &[position, actions] : groups) {
        if (position.first == Menu::None) {
            addActions(actions);
            continue;
        }
        QMenu *menu = menus[position.first];
        if (!menu->isEmpty())
            menu->addSeparator();
        menu->addActions(actions);
    }
}

void MainWindow::restIfUnwatched()
{
    if (m_workspace)
        m_session.annealer.setUnwatched(isMinimized() || !m_workspace->current().showsAnnealer());
}

void MainWindow::refreshTitle()
{
    // Qt shows the modified mark in place of "[*]", and a doubled one as text.
    QString name = QFileInfo(m_session.document.path()).fileName().replace("[*]", "[*][*]");
    setWindowTitle(name.isEmpty() ? "Lights Out" : name + "[*]");
    setWindowModified(m_session.document.isModified());
}

} // namespace lightsout
