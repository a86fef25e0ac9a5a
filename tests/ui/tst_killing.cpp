#include "core/levels/catalogue.h"
#include "tests/support/player.h"
#include "tests/support/test_program.h"

#include <QProcess>

#include <cstdio>

using namespace lightsout;
using namespace lightsout::test;

namespace {

/// What the process that is to be killed does. It reports what it found at its start, and then each
/// win once that is on screen.
[[noreturn]] void playUntilKilled(const QString &home)
{
    const auto report = [](const QString &line) {
        std::puts(qPrintable(line));
        std::fflush(stdout);
    };
    const Player player(Player::Home{home});
    const Progress &progress = player.session().scores.progress();
    const auto standing = [&] {
        return QString("%1 %2").arg(progress.levels.size()).arg(progress.gamesWon);
    };
    report(QApplication::activeModalWidget() ? player.dismissMessage().simplified() : standing());
    for (;;) {
        if (progress.levels.size() < allLevels().size())
            player.key(Qt::Key_L, Qt::ControlModifier);
        else
            player.key(Qt::Key_R, Qt::ControlModifier);
        player.key(Qt::Key_R, Qt::ControlModifier);
        player.clickShortest();
        QCoreApplication::processEvents();
        report(QApplication::activeModalWidget() ? player.dismissMessage().simplified()
                                                 : standing());
    }
}

} // namespace

class TestKilling : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase()
    {
        if (qEnvironmentVariableIsSet("LIGHTSOUT_VICTIM_HOME"))
            playUntilKilled(qEnvironmentVariable("LIGHTSOUT_VICTIM_HOME"));
    }

    void everyRestartOpensWithEveryWin()
    {
        const QTemporaryDir home;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("LIGHTSOUT_VICTIM_HOME", home.path());
        Random random(1);
        int levels = 0;
        int wins = 0;
        for (int kill = 0; kill < amountOfWork("LIGHTSOUT_KILLS", 8); ++kill) {
            QProcess game;
            game.setProcessEnvironment(environment);
            game.start(QCoreApplication::applicationFilePath(),
                       {"killing", "-o", home.filePath("log") + ",txt"});
            // Half of the kills come after a win, so that a slow machine has some to lose too.
            QByteArray said;
            while (said.count('\n') < 1 + kill % 2 && game.waitForReadyRead(60'000))
                said += game.readAll();
            QTest::qSleep(random.below(300));
            QCOMPARE(game.state(), QProcess::Running);
            game.kill();
            game.waitForFinished();

            QList<QByteArray> lines = (said + game.readAll()).split('\n');
            lines.removeLast();
            QVERIFY(!lines.isEmpty());
            for (const QByteArray &line : lines) {
                const QList<QByteArray> counts = line.trimmed().split(' ');
                QVERIFY2(counts.size() == 2 && counts[0].toInt() >= levels
                             && counts[1].toInt() >= wins,
                         line.constData());
                levels = counts[0].toInt();
                wins = counts[1].toInt();
            }
        }
        qInfo("%d levels and %d wins were kept", levels, wins);
        QVERIFY(levels > 0);
        QCOMPARE(QDir(home.filePath("data")).entryList({"*.damaged-*"}), {});
    }
};

LIGHTSOUT_TEST(TestKilling)
#include "tst_killing.moc"
