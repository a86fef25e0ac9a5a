#include "tests/support/player.h"
#include "tests/support/test_program.h"
#include "ui/theme/theme.h"

#include <QSplitter>
#include <QTabWidget>

#include <cmath>

using namespace lightsout;
using namespace lightsout::test;

namespace {

/// As WCAG 2 defines it.
double contrast(const QColor &one, const QColor &other)
{
    const auto luminance = [](const QColor &colour) {
        const auto linear = [](double part) {
            return part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
        };
        return 0.2126 * linear(colour.redF()) + 0.7152 * linear(colour.greenF())
               + 0.0722 * linear(colour.blueF()) + 0.05;
    };
    return std::max(luminance(one), luminance(other)) / std::min(luminance(one), luminance(other));
}

/// Every colour that text is written in, with each that it is written on.
QList<std::pair<QColor, QColor>> textOnGrounds(const Theme &colours)
{
    QList<std::pair<QColor, QColor>> pairs{{colours.text, colours.line},
                                           {colours.onLit, colours.litCentre},
                                           {colours.onLit, boardTheme().mark},
                                           {boardTheme().markEdge, boardTheme().mark},
                                           {boardTheme().markEdge, boardTheme().flag},
                                           {boardTheme().text, boardTheme().well}};
    for (const QColor &text :
         {colours.text, colours.secondaryText, colours.accent, colours.warning}) {
        for (const QColor &ground :
             {colours.window, colours.panel, colours.control, colours.raised})
            pairs << std::pair(text, ground);
    }
    for (int value = 1; value < maxStates; ++value)
        pairs << std::pair(colours.onLit, litColour(value));
    return pairs;
}

} // namespace

class TestSettings : public QObject
{
    Q_OBJECT

private slots:
    void bothThemesHaveEnoughContrast()
    {
        QCOMPARE(qRound(100 * contrast(QColor(0x767676), Qt::white)), 454);
        const Player player;
        for (const char *name : {"lightTheme", "darkTheme"}) {
            player.choose(name);
            for (const auto &[text, ground] : textOnGrounds(theme()))
                QVERIFY2(contrast(text, ground) >= 4.5,
                         qPrintable(text.name() + " on " + ground.name()));
            // Brightness alone tells what is lit.
            for (int value = 1; value < maxStates; ++value)
                QVERIFY(contrast(litColour(value), boardTheme().unlit) >= 3);
            // A lit tile stands out from the well, and a dark one hardly does.
            QVERIFY(contrast(boardTheme().lit, boardTheme().well)
                    > 4 * contrast(boardTheme().unlit, boardTheme().well));
        }
    }

    void theSystemThemeIsNotMisledByOurOwn()
    {
        // The offscreen platform's palette is light.
        const Player player;
        QVERIFY(theme().window.lightness() < 128);
        player.choose("systemTheme");
        QVERIFY(theme().window.lightness() > 128);
    }

    void anotherLanguageKeepsTheGameAndItsHistory()
    {
        Player player("1100/1000/0001/0011");
        player.pickLevel("first-light-03");
        const Game earlier = player.game();
        player.click({0, 0});
        player.choose("language_de");
        QCOMPARE(player.text("verdict"), "Erstes Licht, 3 von 10");
        QCOMPARE(player.text("moves"), "1");
        player.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(player.lights(), earlier.lights());
        QVERIFY(player.view()->hasFocus());

        player.openText("1111111/0000000/0000000/0000000");
        player.relaunch();
        QCOMPARE(player.text("title"), "Freies Spiel");
        QCOMPARE(player.view()->locale().toString(5000), "5.000");
        player.choose("language_en");
        QCOMPARE(player.text("title"), "Free play");
    }

    void theWindowComesBackAsItWasLeft()
    {
        Player player;
        player.openLesson(2);
        player.showMoves();
        player.choose("lightTheme");
        player.choose("timer");
        auto *splitter =
            qobject_cast<QSplitter *>(player.find<QWidget>("sidePanel")->parentWidget());
        QTest::mousePress(splitter->handle(1), Qt::LeftButton);
        QTest::mouseMove(splitter->handle(1), splitter->handle(1)->rect().center() - QPoint(60, 0));
        QTest::mouseRelease(splitter->handle(1), Qt::LeftButton);
        player.window().resize(1100, 650);
        QCoreApplication::processEvents();
        const int panelWidth = player.find<QWidget>("sidePanel")->width();
        QVERIFY(panelWidth > 380);
        applyTheme("dark");
        player.relaunch();

        QCOMPARE(player.window().size(), QSize(1100, 650));
        QVERIFY(std::abs(player.find<QWidget>("sidePanel")->width() - panelWidth) <= 1);
        QCOMPARE(player.find<QTabWidget>("sidePanel")->currentIndex(), 1);
        QCOMPARE(player.session().preferences.get(setting::lesson), 1);
        QCOMPARE(player.text("time"), "");
        QVERIFY(theme().window.lightness() > 128);
    }

    void withoutAnimationTheAnnealerShowsAsStills()
    {
        const Player player(impossibleRows);
        player.choose("animation");
        QTRY_VERIFY(player.session().adviser.isImpossible());
        const AnnealerControl &annealer = player.session().annealer;
        // Some report comes in that the panel does not show.
        QTRY_VERIFY(player.text("cycles") != QLocale().toString(annealer.snapshot().cycles));
        player.key(Qt::Key_P);
        QCOMPARE(player.text("cycles"), QLocale().toString(annealer.snapshot().cycles));
    }
};

LIGHTSOUT_TEST(TestSettings)
#include "tst_settings.moc"
