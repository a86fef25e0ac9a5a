#include "tests/support/tour.h"

#include <QAbstractButton>
#include <QComboBox>

namespace lightsout::test {
namespace {

class Tour
{
public:
    Tour(const Player &player, const std::function<void(const QString &, QWidget *)> &look)
        : m_player(player)
        , m_look(look)
    {
    }

    void freePlay() const
    {
        stop("first launch");
        m_player.openText("11111/11111/11111/11111/11111");
        m_player.key(Qt::Key_H);
        stop("hint");
        m_player.key(Qt::Key_E);
        stop("edit");
        m_player.key(Qt::Key_E);
        m_player.openText(impossibleRows);
        stop("impossible");
        m_player.key(Qt::Key_W);
        stop("proof");
        m_player.openText((QByteArray(60, '1') + '\n').repeated(60));
        m_player.key(Qt::Key_1, Qt::ControlModifier);
        stop("large board");
    }

    void lessons() const
    {
        for (const QString state : {"covered", "open"}) {
            m_player.openText("11111/11111/11111/11111/11111");
            m_player.key(Qt::Key_3, Qt::ControlModifier);
            if (state == "open")
                m_player.key(Qt::Key_S);
            for (int lesson = 1; lesson <= m_player.find<QComboBox>("lesson")->count(); ++lesson) {
                m_player.clickButton("nextLesson");
                stop(QString("lesson %1 %2").arg(lesson).arg(state));
            }
        }
    }

    void levels() const
    {
        m_player.pickLevel("first-light-03");
        stop("levels");
        m_player.key(Qt::Key_1, Qt::ControlModifier);
        stop("level");
        m_player.key(Qt::Key_S);
        dialog("question");
        for (const int repeats : {1, 7}) {
            for (int press = 0; press < 2 * repeats; ++press)
                m_player.click({2, 2});
            m_player.key(Qt::Key_2, Qt::ControlModifier);
            m_player.clickShortest();
            stop(repeats == 1 ? "passed" : "failed");
            m_player.key(Qt::Key_R, Qt::ControlModifier);
        }
        m_player.key(Qt::Key_D, Qt::ControlModifier);
        stop("daily");
        m_player.clickShortest();
        stop("daily passed");
    }

    void dialogs() const
    {
        m_player.openText("OXO/XXO");
        dialog("reading");
        m_player.openText("110/100");
        for (const char *action : {"newGame", "chooseSize", "chooseRules", "exportBoard",
                                   "statistics", "idleTime", "help", "keys", "about"}) {
            m_player.choose(action);
            dialog(action);
        }
        createFile(m_player.path("taken.lightsout"), {});
        m_player.choose("saveAs");
        m_player.answerFileDialog(m_player.path("taken"));
        dialog("replacing");
        m_player.openText("Tower door\n110\n100");
        stop("passed over");
        m_player.pickLevel("tangles-01");
        m_player.key(Qt::Key_U);
        m_player.clickButton("wireLights");
        dialog("wiring");
        m_player.openText(contentsOf(dataPath("samples/puzzles/wheels-with-amounts.txt")));
        stop("levers");
        m_player.key(Qt::Key_U);
        m_player.clickButton("names");
        dialog("names");
        m_player.clickButton("wireLights");
        dialog("wiring levers");
        m_player.openText("11\n010\n01\npresses: alternate");
        stop("ordered");
    }

private:
    void stop(const QString &name) const
    {
        m_player.waitForBackgroundWork();
        QCoreApplication::processEvents();
        QWidget *dialog = QApplication::activeModalWidget();
        m_look(name, dialog ? dialog : &m_player.window());
    }

    void dialog(const QString &name) const
    {
        QVERIFY2(QApplication::activeModalWidget(), qPrintable(name));
        stop(name);
        m_player.key(Qt::Key_Escape);
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }

    const Player &m_player;
    const std::function<void(const QString &, QWidget *)> &m_look;
};

} // namespace

void tour(const Player &player, const std::function<void(const QString &, QWidget *)> &look)
{
    const Tour way(player, look);
    way.freePlay();
    way.lessons();
    way.levels();
    way.dialogs();
}

QString describe(const QWidget *widget)
{
    return QString("%1 %2 '%3'")
        .arg(widget->metaObject()->className(), widget->objectName(),
             widget->property("text").toString());
}

} // namespace lightsout::test
