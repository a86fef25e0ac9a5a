#include "tests/support/player.h"

#include "core/solve/plan.h"
#include "core/text/language.h"
#include "ui/files/importer.h"
#include "ui/files/text_dialog.h"
#include "ui/widgets/labels.h"

#include <QAbstractButton>
#include <QClipboard>
#include <QFileDialog>
#include <QMessageBox>
#include <QScrollArea>
#include <QStandardPaths>
#include <QTabBar>
#include <QTabWidget>

namespace lightsout::test {
namespace {

void prepareApplication()
{
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    // Qt's file dialog keeps a history of its own, outside our settings.
    QStandardPaths::setTestModeEnabled(true);
}

} // namespace

Player::Player() : m_ownHome(std::in_place), m_home{m_ownHome->path()}
{
    settleIn();
}

void Player::settleIn()
{
    [[maybe_unused]] static const bool prepared = (prepareApplication(), true);
    Preferences(path("settings.ini")).set(setting::language, "en");
    relaunch();
}

Player::Player(const QString &rows) : Player()
{
    openText(rows.toUtf8());
}

Player::Player(Home home) : m_home(std::move(home))
{
    settleIn();
}

void Player::relaunch(Exit exit)
{
    if (m_window && exit == Exit::Quit)
        m_window->close();
    m_window.reset();
    m_preferences.reset();
    m_preferences = std::make_unique<Preferences>(path("settings.ini"));
    useLanguage(m_preferences->get(setting::language));
    m_window = std::make_unique<MainWindow>(*m_preferences, path("data"), ++m_launches);
    m_window->show();
    waitForSidePanel();
    // A report on the stored files opens now, and then has the keyboard.
    QCoreApplication::processEvents();
    keyboardOwner();
}

void Player::dealNext() const
{
    key(Qt::Key_N);
    QTRY_VERIFY(!session().dealer.isBusy());
}

void Player::goTo(const QString &place) const
{
    clickButton("show_" + place + "Button");
    waitForSidePanel();
}

void Player::showMoves() const
{
    goTo("play");
    if (!isInSight("sidePanel"))
        key(Qt::Key_B, Qt::ControlModifier);
    waitForSidePanel();
    QTabBar *tabs = find<QTabWidget>("sidePanel")->tabBar();
    QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(1).center());
}

void Player::openLesson(int number) const
{
    goTo("learn");
    if (isInSight("backToLesson"))
        clickButton("backToLesson");
    if (isInSight("allLessons"))
        clickButton("allLessons");
    clickButton("lesson" + QString::number(number));
    if (find<QWidget>("myBoard")->isEnabled())
        clickButton("myBoard");
    waitForBackgroundWork();
}

void Player::openChapterOf(const QString &levelId) const
{
    goTo("levels");
    if (isInSight("allChapters"))
        clickButton("allChapters");
    clickButton(findLevel(levelId)->chapterId);
}

void Player::pickLevel(const QString &id) const
{
    openChapterOf(id);
    clickButton(id);
}

void Player::paste(const QImage &picture) const
{
    QGuiApplication::clipboard()->setImage(picture);
    key(Qt::Key_V, Qt::ControlModifier);
}

void Player::clickShortest() const
{
    const Puzzle puzzle = game().remainingPuzzle();
    for (const auto [button, direction] : solvePuzzle(ExactSolver(puzzle.rules), puzzle).sequence())
        click(button);
}

void Player::openText(const QByteArray &contents, const QString &fileName) const
{
    createFile(path(fileName), contents);
    m_window->openFile(path(fileName));
    waitForImporter();
}

bool Player::isInSight(const QString &name) const
{
    return std::ranges::any_of(m_window->findChildren<QWidget *>(name), &QWidget::isVisible);
}

QString Player::text(const QString &name) const
{
    const QWidget *widget = find<QWidget>(name);
    if (!widget->isVisible())
        return {};
    if (const auto *figure = qobject_cast<const Figure *>(widget))
        return figure->value();
    return widget->property("text").toString();
}

QPoint Player::centreOf(Cell cell, const QString &name) const
{
    QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    return view(name)->cellRect(cell).center().toPoint();
}

void Player::click(Cell cell, const QString &name) const
{
    QTest::mouseClick(view(name), Qt::LeftButton, {}, centreOf(cell, name));
}

void Player::clickAll(const Board &presses) const
{
    for (const Cell cell : presses.litCells()) {
        for (int times = presses.at(cell); times > 0; --times)
            click(cell);
    }
}

void Player::clickButton(const QString &name) const
{
    QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    auto *button = find<QAbstractButton>(name);
    QVERIFY2(button->isVisible() && button->isEnabled(), qPrintable(name));
    // A radio button takes clicks only on its mark and its text.
    QTest::mouseClick(button, Qt::LeftButton, {}, {8, button->height() / 2});
    waitForImporter();
}

void Player::choose(const QString &actionName) const
{
    auto *action = find<QAction>(actionName);
    for (QObject *holder : action->associatedObjects()) {
        if (auto *menu = qobject_cast<QMenu *>(holder)) {
            clickIn(menu, action);
            return;
        }
    }
    QFAIL(qPrintable(actionName + " is in no menu"));
}

void Player::openMenu(QMenu *menu) const
{
    // A menu ignores a click unless the pointer has come some way since it opened.
    QTest::mouseMove(m_window->windowHandle(), {1, 1});
    menu->popup(m_window->geometry().topLeft());
}

void Player::clickIn(QMenu *menu, QAction *action) const
{
    openMenu(menu);
    QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(action).center());
    menu->hide();
    QCoreApplication::processEvents();
    waitForSidePanel();
    waitForImporter();
    keyboardOwner();
}

void Player::key(Qt::Key key, Qt::KeyboardModifiers modifiers) const
{
    QTest::keyClick(keyboardOwner(), key, modifiers);
    waitForImporter();
}

void Player::type(const QString &text) const
{
    for (const QChar character : text)
        QTest::keyClicks(keyboardOwner(), character);
}

void Player::answerFileDialog(const QString &path) const
{
    QVERIFY(qobject_cast<QFileDialog *>(QApplication::activeModalWidget()));
    key(Qt::Key_A, Qt::ControlModifier);
    type(path);
    key(Qt::Key_Return);
}

QString Player::dismissMessage() const
{
    QCoreApplication::processEvents();
    const auto *box = qobject_cast<QMessageBox *>(QApplication::activeModalWidget());
    if (!box || box->textFormat() != Qt::PlainText)
        return {};
    QString message = box->text();
    key(Qt::Key_Escape);
    return message;
}

QString Player::awaitMessage() const
{
    const bool isOpen = QTest::qWaitFor(
        [] { return qobject_cast<QMessageBox *>(QApplication::activeModalWidget()) != nullptr; });
    return isOpen ? dismissMessage() : QString();
}

QString Player::answerMessage(const QString &buttonText) const
{
    const auto *box = qobject_cast<QMessageBox *>(QApplication::activeModalWidget());
    for (QAbstractButton *button : box ? box->buttons() : QList<QAbstractButton *>()) {
        if (button->text() == buttonText) {
            QString message = box->text();
            QTest::mouseClick(button, Qt::LeftButton);
            return message;
        }
    }
    return {};
}

QString Player::dismissRefusedText() const
{
    const auto *dialog = qobject_cast<TextDialog *>(QApplication::activeModalWidget());
    if (!dialog)
        return {};
    QStringList texts;
    for (const QLabel *label : dialog->findChildren<QLabel *>()) {
        if (label->textFormat() == Qt::PlainText)
            texts << label->text();
    }
    key(Qt::Key_Escape);
    return texts.join(u'\n');
}

void Player::waitForImporter() const
{
    if (const auto *importer = m_window->findChild<Importer *>(); importer->isBusy())
        QVERIFY(QTest::qWaitFor([importer] { return !importer->isBusy(); }));
}

void Player::waitForBackgroundWork() const
{
    QVERIFY(QTest::qWaitFor([this] { return session().adviser.isSettled(); }));
    // A result may start another task, as the analysis of the rules does for a repair.
    for (int round = 0; round < 2; ++round) {
        QCoreApplication::processEvents();
        QThreadPool::globalInstance()->waitForDone();
    }
    QCoreApplication::processEvents();
    QCoreApplication::sendPostedEvents();
}

/// Its page appears just after the first frame, also in another language.
void Player::waitForSidePanel() const
{
    QVERIFY(QTest::qWaitFor([this] {
        const auto *panel = m_window->findChild<QTabWidget *>("sidePanel");
        return !panel || !panel->isVisible()
               || static_cast<QScrollArea *>(panel->currentWidget())->widget();
    }));
}

/// There is no window manager to pass the keyboard between a window and its dialogs.
QWidget *Player::keyboardOwner() const
{
    // A message about background work may come up during the wait.
    QWidget *top = nullptr;
    const auto hasKeyboard = [&] {
        QWidget *dialog = QApplication::activeModalWidget();
        top = dialog ? dialog : m_window.get();
        if (QGuiApplication::focusWindow() != top->windowHandle())
            top->activateWindow();
        return QGuiApplication::focusWindow() == top->windowHandle();
    };
    if (!QTest::qWaitFor(hasKeyboard))
        qFatal("No window took the keyboard");
    return top->focusWidget() ? top->focusWidget() : top;
}

} // namespace lightsout::test
