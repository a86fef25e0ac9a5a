#include "tests/support/tour.h"

#include "tests/support/drawn_boards.h"

#include <QAbstractButton>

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
        m_player.key(Qt::Key_H);
        stop("hint");
        m_player.goTo("watch");
        stop("watch");
        m_player.key(Qt::Key_Period);
        QVERIFY(QTest::qWaitFor([this] { return m_player.isInSight("annealerLead"); }, 60'000));
        m_player.clickButton("ownMethod");
        stop("a try");
        QTest::keyClick(m_player.find<QWidget>("temperature"), Qt::Key_Right);
        m_player.openText("11/10");
        m_player.clickButton("race");
        QVERIFY(QTest::qWaitFor([this] { return m_player.session().race.runsDone() > 0; }, 60'000));
        m_player.session().race.stop();
        stop("race");
        m_player.clickButton("originalMethod");
        m_player.key(Qt::Key_P);
        m_player.goTo("play");
        m_player.openText(impossibleRows);
        stop("impossible");
        m_player.key(Qt::Key_W);
        stop("proof");
        m_player.clickButton("allLessons");
        m_player.openText((QByteArray(60, '1') + '\n').repeated(60));
        m_player.goTo("play");
        stop("large board");
        m_player.openText("110100101101001011010010/100101101001011010010110");
        stop("thin board");
        m_player.goTo("watch");
        stop("thin board watched");
    }

    void solving() const
    {
        m_player.goTo("solve");
        stop("solve");
        m_player.clickButton("knownGames");
        stop("known games");
        m_player.clickButton("known_2000");

        m_player.choose("randomize");
        stop("three states");
        m_player.clickButton("goalOther");
        m_player.click({0, 0}, "goalBoard");
        stop("goal");
        startOver("kind_grid");
        m_player.click({0, 0});
        m_player.clickButton("goOn");
        QVERIFY(QTest::qWaitFor(
            [this] { return m_player.session().workbench.diagnosis().has_value(); }, 60'000));
        stop("no answer");
        m_player.clickButton("stepRule");
        stop("known rule");
        m_player.click({0, 0});
        m_player.click({0, 1});
        stop("trying");
        m_player.clickButton("finishTrial");
        m_player.click({0, 0});
        m_player.click({1, 1});
        m_player.clickButton("goOn");
        stop("contradiction");
        screenshots();
        startOver("kind_turning");
        m_player.choose("randomize");
        m_player.clickButton("goOn");
        stop("statues");
        m_player.clickButton("nameGame");
        stop("naming");
        m_player.key(Qt::Key_Return);
        m_player.clickButton("startOver");
        stop("my games");
        m_player.clickButton("kind_levers");
        m_player.click({0, 0});
        m_player.clickButton("stepAnswer");
        stop("unwired levers");
        m_player.goTo("watch");
        stop("own board in watch");
        m_player.goTo("solve");
        m_player.clickButton("stepRule");
        m_player.clickButton("fillTable");
        m_player.key(Qt::Key_Space);
        stop("table");
        for (const QString kind : {"lock", "rings"}) {
            startOver("kind_" + kind);
            m_player.choose("randomize");
            stop(kind + " board");
            m_player.clickButton("goOn");
            stop(kind + " rule");
            m_player.clickButton("goOn");
            stop(kind + " answer");
        }
        m_player.goTo("play");
    }

    void lessons() const
    {
        for (const QString state : {"covered", "open"}) {
            m_player.openText("11111/11111/11111/11111/11111");
            m_player.goTo("learn");
            if (state == "covered")
                stop("lessons");
            m_player.openLesson(1);
            if (state == "open")
                m_player.key(Qt::Key_S);
            for (int lesson = 1; lesson <= 5; ++lesson) {
                m_player.openLesson(lesson);
                if (m_player.isInSight("nextStep"))
                    m_player.clickButton("nextStep");
                stop(QString("lesson %1 %2").arg(lesson).arg(state));
                if (state == "open") {
                    m_player.clickButton("ownBoard");
                    stop(QString("lesson %1 on its own board").arg(lesson));
                    m_player.clickButton("startTask");
                    m_player.clickButton("checkTask");
                    stop(QString("task %1").arg(lesson));
                }
            }
        }
    }

    void levels() const
    {
        m_player.goTo("levels");
        stop("levels");
        m_player.openChapterOf("first-light-03");
        stop("chapter");
        m_player.clickButton("first-light-03");
        stop("level");
        m_player.key(Qt::Key_S);
        dialog("question");
        m_player.pickLevel("hexagons-03");
        for (const int repeats : {1, 7}) {
            for (int press = 0; press < 2 * repeats; ++press)
                m_player.click({2, 2});
            m_player.showMoves();
            m_player.clickShortest();
            stop(repeats == 1 ? "passed" : "failed");
            m_player.key(Qt::Key_R, Qt::ControlModifier);
        }
        m_player.key(Qt::Key_D, Qt::ControlModifier);
        stop("daily");
        m_player.clickShortest();
        stop("daily passed");
        m_player.pickLevel("the-chase-01");
        m_player.key(Qt::Key_V);
        m_player.click({1, 0});
        stop("pencil");
        m_player.pickLevel("pairs-04");
        m_player.key(Qt::Key_H);
        m_player.key(Qt::Key_H);
        stop("pair");
        m_player.key(Qt::Key_K, Qt::ControlModifier);
        dialog("pack");
        m_player.key(Qt::Key_P, Qt::ControlModifier);
        dialog("print");
        m_player.openText(contentsOf(dataPath("pack-1.lightsoutpack")));
        stop("added pack");
        m_player.clickButton("allChapters");
        stop("levels with a pack");
        m_player.goTo("play");
    }

    void dialogs() const
    {
        m_player.openText("OXO/XXO");
        dialog("reading");
        m_player.openText("The edges wrap around\n110\n100");
        dialog("unread text");
        m_player.openText("110/100");
        for (const char *action :
             {"newGame", "chooseRules", "exportBoard", "idleTime", "help", "keys", "about"}) {
            m_player.choose(action);
            dialog(action);
        }
        m_player.goTo("levels");
        m_player.clickButton("statisticsButton");
        dialog("statistics");
        m_player.goTo("play");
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
        for (const char *name : {"sliding-lock", "letters", "stops"}) {
            m_player.openText(contentsOf(dataPath(QString("samples/dials/%1.txt").arg(name))));
            m_player.key(Qt::Key_S);
            stop(name);
        }
    }

private:
    void screenshots() const
    {
        m_player.paste(plainScreenshot(board("1200/1020/0112/2013/3010", 4)));
        stop("which wins");
        m_player.clickButton("fixGrid");
        stop("fixing the grid");
        m_player.clickButton("goOn");
        m_player.clickButton("goalLook0");
        stop("assumed answer");
        QImage scene(300, 200, QImage::Format_RGB32);
        scene.fill(Qt::darkCyan);
        scene.setPixelColor(9, 9, Qt::white);
        m_player.paste(scene);
        stop("no board");
        m_player.clickButton("kind_ring");
        stop("kept picture");
    }

    void startOver(const QString &card) const
    {
        m_player.clickButton("startOver");
        m_player.clickButton(card);
    }

    void stop(const QString &name) const
    {
        m_player.waitForBackgroundWork();
        // A layout that wraps asks for another pass of those around it.
        for (int pass = 0; pass < 5; ++pass)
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
    way.solving();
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
