#include "tests/support/monkey.h"

#include "core/formats/board_text.h"
#include "core/formats/description.h"
#include "tests/support/any_puzzle.h"

#include <QClipboard>
#include <QFileDialog>
#include <QMessageBox>
#include <QPushButton>

namespace lightsout::test {

namespace {

/// Enter would not do: it never takes a choice that destroys work.
QAbstractButton *firstChoiceOf(const QMessageBox &box)
{
    const QList<QAbstractButton *> buttons = box.buttons();
    return *std::ranges::min_element(buttons, {}, [&](QAbstractButton *button) {
        return box.buttonRole(button) == QMessageBox::RejectRole;
    });
}

} // namespace

QString Monkey::act()
{
    // Those that are listed more often are done more often.
    static const QList deeds{&Monkey::pressKey,    &Monkey::pressKey,       &Monkey::pressKey,
                             &Monkey::pressKey,    &Monkey::pressKey,       &Monkey::pressKey,
                             &Monkey::clickBoard,  &Monkey::clickBoard,     &Monkey::clickBoard,
                             &Monkey::clickBoard,  &Monkey::clickButton,    &Monkey::clickButton,
                             &Monkey::clickButton, &Monkey::chooseFromMenu, &Monkey::changeRules,
                             &Monkey::saveOrLoad,  &Monkey::pasteBoard,     &Monkey::wait};
    const QString done = (this->*oneOf(deeds))();
    answerDialogs(m_random.below(4) > 0);
    return done;
}

void Monkey::showOverlay()
{
    if (m_player.session().adviser.isOverlayShown())
        return;
    takeKeyboard();
    m_player.key(Qt::Key_S);
    answerDialogs(true);
}

QString Monkey::pressKey()
{
    static const QStringList keys =
        QString("Left Right Up Down Return Return Space Tab Esc H H Shift+H S S D R W E E P . [ ] "
                "N M Shift+M V Shift+V B F2 F3 F4 F5 F7 F9 2 3 4 5 6 8 Ctrl+Z Ctrl+Z Ctrl+Z Ctrl+Z "
                "Ctrl+Shift+Z Ctrl+Shift+Z Ctrl+R Ctrl+L Ctrl+D Ctrl+N Ctrl+1 Ctrl+1 Ctrl+1 Ctrl+2 "
                "Ctrl+3 Ctrl+3 "
                "Ctrl+4 Ctrl+5 Ctrl+B Ctrl+C Ctrl+Shift+C Ctrl+V Ctrl+= Ctrl+- Ctrl+0")
            .split(u' ');
    const QString name = oneOf(keys);
    // The menu of a button would run an event loop of its own.
    if (const auto *button = qobject_cast<QPushButton *>(m_player.window().focusWidget());
        button && button->menu())
        takeKeyboard();
    const QKeyCombination key = QKeySequence(name)[0];
    m_player.key(key.key(), key.keyboardModifiers());
    while (QWidget *popup = QApplication::activePopupWidget())
        QTest::keyClick(popup, Qt::Key_Escape);
    return name;
}

QString Monkey::clickBoard()
{
    BoardView *view = m_player.view(
        m_random.below(6) == 0 && m_player.isInSight("finalBoard") ? "finalBoard" : "board");
    const QPoint from = somewhereOn(view);
    const QPoint to = m_random.below(4) > 0 ? from : somewhereOn(view);
    const Qt::MouseButton button = m_random.below(8) > 0 ? Qt::LeftButton : Qt::RightButton;
    if (!view->isVisible())
        return "nothing";
    QTest::mousePress(view, button, {}, from);
    QTest::mouseMove(view, to);
    QTest::mouseRelease(view, button, {}, to);
    return "click on " + view->objectName();
}

QString Monkey::clickButton()
{
    QList<QAbstractButton *> buttons;
    for (QAbstractButton *button :
         m_player.window().centralWidget()->findChildren<QAbstractButton *>()) {
        const auto *push = qobject_cast<QPushButton *>(button);
        // The strip would hide the window, and following would ask for a screen.
        if (button->isVisible() && button->isEnabled() && !(push && push->menu())
            && button->objectName() != "keepOnTopButton" && button->objectName() != "followButton")
            buttons << button;
    }
    if (buttons.isEmpty())
        return "nothing";
    QAbstractButton *button = oneOf(buttons);
    const QString name = button->objectName();
    QTest::mouseClick(button, Qt::LeftButton);
    return name;
}

QString Monkey::chooseFromMenu()
{
    static const QStringList names =
        QString("clear fill invert randomize finalOff finalOn swapBoards removeRepeats "
                "findAnother animation timer")
            .split(u' ');
    // These take as long as a hundred of the others.
    static const QStringList rareNames{"lightTheme", "darkTheme", "language_de", "language_en"};
    const QString name = oneOf(m_random.below(20) > 0 ? names : rareNames);
    m_player.choose(name);
    return name;
}

QString Monkey::changeRules()
{
    takeKeyboard();
    m_player.key(Qt::Key_U);
    // The message of a task that failed in the background may have come first.
    if (qobject_cast<QMessageBox *>(QApplication::activeModalWidget()))
        return "nothing";
    for (int changes = m_random.below(4); changes >= 0; --changes) {
        const QString field =
            oneOf(QStringList{"preset", "states", "reach", "goal", "wrap", "shape", "order", ""});
        if (field.isEmpty()) {
            const QString tool = oneOf(QStringList{"makeHoles", "lockLights", "wireLights"});
            if (m_player.find<QWidget>(tool)->isVisible())
                m_player.clickButton(tool);
            BoardView *preview = m_player.view("preview");
            QTest::mouseClick(preview, Qt::LeftButton, {}, somewhereOn(preview));
            continue;
        }
        for (int steps = m_random.below(3); steps >= 0; --steps) {
            QTest::keyClick(m_player.find<QWidget>(field),
                            field == "wrap" ? Qt::Key_Space
                                            : oneOf(QList{Qt::Key_Up, Qt::Key_Down}));
            // Until it is answered, a question keeps a player from the other fields.
            if (qobject_cast<QMessageBox *>(QApplication::activeModalWidget()))
                m_player.key(oneOf(QList{Qt::Key_Return, Qt::Key_Escape}));
        }
    }
    QTest::mouseClick(m_player.find<QWidget>(oneOf(QStringList{"setUpBoard", "dealPuzzle"})),
                      Qt::LeftButton);
    return "other rules";
}

QString Monkey::saveOrLoad()
{
    const QString path = m_player.path(QString("%1.lightsout").arg(m_random.below(5)));
    if (QFile::exists(path) && m_random.below(5) > 0) {
        m_player.window().openFile(path);
        return "open";
    }
    if (m_player.session().document.isBlank())
        return "nothing to save";
    QFile::remove(path);
    m_player.choose("saveAs");
    m_player.answerFileDialog(path);
    return "save";
}

QString Monkey::pasteBoard()
{
    const Size size{1 + m_random.below(8), 1 + m_random.below(8)};
    const QByteArray text =
        m_random.below(2) == 0 ? boardText(randomBoard(size, m_random))
                               : writeDescription(m_random.below(2) == 0 ? anyPuzzle(m_random)
                                                                         : anyDialPuzzle(m_random));
    QGuiApplication::clipboard()->setText(m_random.below(8) > 0 ? text : text + "1x");
    m_player.choose("paste");
    return "paste " + text;
}

QString Monkey::wait()
{
    QTest::qWait(m_random.below(60));
    return "wait";
}

/// Away from any field or button that would keep the keys to itself.
void Monkey::takeKeyboard()
{
    if (m_player.isInSight("board"))
        m_player.view()->setFocus();
    else
        m_player.window().setFocus();
}

void Monkey::answerDialogs(bool agree)
{
    QCoreApplication::processEvents();
    for (; QWidget *dialog = QApplication::activeModalWidget(); agree = false) {
        // A dialog may ask before it closes, and would stay open if that were declined too.
        const auto *box = qobject_cast<QMessageBox *>(dialog);
        if (box && (agree || box->parentWidget()->window()->isModal()))
            QTest::mouseClick(firstChoiceOf(*box), Qt::LeftButton);
        else if (agree && !qobject_cast<QFileDialog *>(dialog))
            m_player.key(Qt::Key_Return);
        else
            m_player.key(Qt::Key_Escape);
        if (agree)
            QVERIFY(
                QTest::qWaitFor([this] { return !m_player.session().dealer.isBusy(); }, 60'000));
        QCoreApplication::processEvents();
    }
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
}

QPoint Monkey::somewhereOn(const BoardView *view)
{
    const Size size = view->scene().rules.size;
    const Cell cell = size.cellAt(m_random.below(int(size.cellCount())));
    return view->boardGeometry().cellRect(cell).center().toPoint();
}

} // namespace lightsout::test
