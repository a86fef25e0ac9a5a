#include "tests/support/test_program.h"
#include "tests/support/tour.h"
#include "ui/charts/chart.h"

#include <QAbstractButton>
#include <QAccessible>
#include <QLineEdit>
#include <QMenuBar>
#include <QTextBrowser>

using namespace lightsout;
using namespace lightsout::test;

namespace {

/// Where Tab or Shift+Tab leads, until it comes round.
QList<QWidget *> tabStops(const Player &player, const QWidget *window, bool forward)
{
    QList<QWidget *> stops;
    for (;;) {
        forward ? player.key(Qt::Key_Tab) : player.key(Qt::Key_Backtab, Qt::ShiftModifier);
        if (!window->focusWidget() || stops.contains(window->focusWidget()))
            return stops;
        stops << window->focusWidget();
    }
}

/// Of the pixels that the focus changes, how many differ clearly even in grey.
int pixelsShowingFocus(QWidget *widget)
{
    const auto picture = [widget] {
        return widget->window()
            ->grab({widget->mapTo(widget->window(), QPoint()), widget->size()})
            .toImage()
            .convertToFormat(QImage::Format_Grayscale8);
    };
    widget->setFocus(Qt::TabFocusReason);
    const QImage focused = picture();
    widget->clearFocus();
    const QImage plain = picture();
    int count = 0;
    for (int y = 0; y < plain.height(); ++y) {
        for (int x = 0; x < plain.width(); ++x)
            count += std::abs(plain.constScanLine(y)[x] - focused.constScanLine(y)[x]) > 64;
    }
    return count;
}

/// Arrow keys move within a group of choices.
bool needsTabStop(const QWidget *widget)
{
    const auto *button = qobject_cast<const QAbstractButton *>(widget);
    return button && button->isVisible() && button->isEnabled() && !button->group();
}

QString repeatedMnemonics(const QList<QAction *> &actions)
{
    QString seen;
    QString repeated;
    for (const QAction *action : actions) {
        if (const qsizetype mark = action->text().indexOf(u'&'); mark >= 0) {
            const QChar letter = action->text()[mark + 1].toLower();
            repeated += seen.contains(letter) ? action->text() + "; " : QString();
            seen += letter;
        }
        if (action->menu())
            repeated += repeatedMnemonics(action->menu()->actions());
    }
    return repeated.isEmpty() ? repeated : repeated + "taken: " + seen + "; ";
}

} // namespace

class TestKeyboard : public QObject
{
    Q_OBJECT

private slots:
    void everyControlIsReachedNamedAndShowsItsFocus_data()
    {
        QTest::addColumn<QString>("theme");
        QTest::newRow("dark") << "darkTheme";
        QTest::newRow("light") << "lightTheme";
    }

    void everyControlIsReachedNamedAndShowsItsFocus()
    {
        QFETCH(const QString, theme);
        const Player player;
        player.choose(theme);
        player.key(Qt::Key_P);
        QStringList faults;
        tour(player, [&](const QString &stop, QWidget *window) {
            QWidget *before = window->focusWidget();
            const QList<QWidget *> stops = tabStops(player, window, false);
            const QList<QWidget *> forward = tabStops(player, window, true);
            for (QWidget *widget : window->findChildren<QWidget *>()) {
                if ((needsTabStop(widget) || stops.contains(widget) || forward.contains(widget))
                    && !(stops.contains(widget) && forward.contains(widget)))
                    faults << stop + ": Tab misses " + describe(widget);
            }
            for (QWidget *widget : stops) {
                if (pixelsShowingFocus(widget) < 30)
                    faults << stop + ": no focus shows on " + describe(widget);
                if (QAccessible::queryAccessibleInterface(widget)
                        ->text(QAccessible::Name)
                        .isEmpty())
                    faults << stop + ": no name for " + describe(widget);
            }
            before->setFocus();
        });
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join(u'\n')));
    }

    void tabLeadsFromTheBoardToItsButtonsAndTheSidePanel()
    {
        const Player player;
        QStringList order;
        for (const QWidget *widget : tabStops(player, &player.window(), true))
            order << widget->objectName();
        QCOMPARE(order.first(6),
                 QStringList({"hintButton", "moreHelp", "pencilButton", "firstLevel",
                              "qt_tabwidget_tabbar", "solutionCover"}));
        player.find<QWidget>("solutionCover")->setFocus();
        player.key(Qt::Key_Escape);
        QVERIFY(player.view()->hasFocus());
    }

    void enterPressesTheButtonThatHasTheFocus()
    {
        const Player player("110/100");
        player.click({0, 0});
        player.find<QWidget>("restartButton")->setFocus();
        player.key(Qt::Key_Return);
        QCOMPARE(player.lights(), board("110/100"));
        QVERIFY(!player.session().dealer.isBusy());
    }

    void noMenuUsesALetterTwice()
    {
        const Player player;
        QString repeated;
        for (const char *language : {"en", "de", "es", "zh_CN"}) {
            player.choose(QString("language_") + language);
            repeated += repeatedMnemonics(player.window().menuBar()->actions());
        }
        QVERIFY2(repeated.isEmpty(), qPrintable(repeated));
    }

    void arrowsReadAChart()
    {
        const Player player;
        player.key(Qt::Key_P);
        player.openText("11111/11111/11111/11111/11111");
        for (const int cycles : {1, 2}) {
            player.key(Qt::Key_Period);
            QTRY_COMPARE(player.text("cycles"), QString::number(cycles));
        }
        auto *chart = player.find<Chart>("recentHistory");
        chart->setFocus();
        player.key(Qt::Key_Right);
        QVERIFY2(chart->note().startsWith("cycle 1: "), qPrintable(chart->note()));
        player.key(Qt::Key_Right);
        QVERIFY2(chart->note().startsWith("cycle 2: "), qPrintable(chart->note()));
    }

    void shortcutsWorkInRussianAndOnAzerty()
    {
        const Player player("110/100");
        // QTest's keys have no scan code. These are the places of the keys on Windows.
        const auto pressAt = [](quint32 place, QChar character, Qt::KeyboardModifiers modifiers) {
#ifndef Q_OS_WIN
            place += 8;
#endif
            QKeyEvent press(QEvent::KeyPress, character.toUpper().unicode(), modifiers, place, 0, 0,
                            character);
            QApplication::sendEvent(QApplication::focusWidget(), &press);
        };
        pressAt(31, u'ы', {});
        QVERIFY(player.find<QAction>("solution")->isChecked());
        pressAt(3, u'é', Qt::ControlModifier);
        QCOMPARE(player.place(), "levels");
        pressAt(2, u'&', Qt::ControlModifier);
        QCOMPARE(player.place(), "play");

        // A text field still gets the letter that was typed.
        player.key(Qt::Key_K, Qt::ControlModifier);
        auto *title = player.find<QLineEdit>("packTitle");
        QVERIFY(QTest::qWaitFor([title] {
            title->activateWindow();
            title->setFocus();
            return title->hasFocus();
        }));
        pressAt(31, u'ы', {});
        QCOMPARE(title->text(), "ы");
    }

    void helpListsEveryKey()
    {
        const Player player;
        player.key(Qt::Key_F1, Qt::ShiftModifier);
        QVERIFY(QApplication::activeModalWidget());
        const auto *page =
            qobject_cast<QTextBrowser *>(QApplication::activeModalWidget()->focusWidget());
        QVERIFY(page);
        const QStringList lines = page->toPlainText().split(u'\n');
        QVERIFY(lines.contains("F2 … F9") && lines.contains("2 … 9"));
        int listed = 0;
        for (const QAction *action : player.window().findChildren<QAction *>()) {
            if (action->shortcut().isEmpty() || action->objectName().back().isDigit())
                continue;
            const QString effect = lines.value(lines.lastIndexOf(keyText(*action)) + 1);
            QCOMPARE(effect.section(" → ", -1), plainText(*action));
            ++listed;
        }
        QVERIFY(listed > 35);
        QVERIFY(lines.contains("Export and Print → Export the Board"));
    }
};

LIGHTSOUT_TEST(TestKeyboard)
#include "tst_keyboard.moc"
