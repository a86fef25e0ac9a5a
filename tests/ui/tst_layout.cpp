#include "tests/support/test_program.h"
#include "tests/support/tour.h"
#include "ui/widgets/labels.h"

#include <QAbstractButton>
#include <QAbstractScrollArea>
#include <QComboBox>
#include <QTabBar>

using namespace lightsout;
using namespace lightsout::test;

namespace {

/// What a screen of 1366 x 768 leaves inside a window's frame.
constexpr QSize smallScreen(1350, 720);

/// Whether all of the widget's own text has room.
bool fitsItsText(const QWidget *widget)
{
    // The verdict gives way to a notice for a few seconds.
    if (widget->objectName() == "verdict"
        && !widget->window()->findChild<QLabel *>("notice")->text().isEmpty())
        return true;
    if (const auto *label = qobject_cast<const QLabel *>(widget)) {
        if (label->wordWrap())
            return label->text().isEmpty()
                   || label->heightForWidth(label->width()) <= label->height();
        return label->text().isEmpty()
               || (label->fontMetrics().size(Qt::TextShowMnemonic, label->text()).width()
                       <= label->width()
                   && label->fontMetrics().height() <= label->height());
    }
    // A button with a layout has its text in labels.
    const bool hasText = (qobject_cast<const QAbstractButton *>(widget) && !widget->layout())
                         || qobject_cast<const QComboBox *>(widget)
                         || qobject_cast<const QTabBar *>(widget);
    return !hasText || widget->size().expandedTo(widget->sizeHint()) == widget->size();
}

/// A page may be higher than the area that scrolls it, but not wider.
bool fitsItsParent(const QWidget *widget)
{
    const QWidget *parent = widget->parentWidget();
    if (widget->isWindow() || widget->size().isEmpty())
        return true;
    const auto *scroller = qobject_cast<const QAbstractScrollArea *>(parent->parentWidget());
    if (scroller && scroller->viewport() == parent)
        return scroller->horizontalScrollBarPolicy() != Qt::ScrollBarAlwaysOff
               || widget->width() <= parent->width();
    return parent->rect().contains(widget->geometry());
}

QStringList clippedIn(const QWidget *window, QSize room)
{
    QStringList clipped;
    if (window->size().boundedTo(room) != window->size())
        clipped << QString("the window, at %1 x %2").arg(window->width()).arg(window->height());
    for (const QWidget *widget : window->findChildren<QWidget *>()) {
        if (widget->isVisible() && (!fitsItsText(widget) || !fitsItsParent(widget)))
            clipped << describe(widget);
    }
    return clipped;
}

} // namespace

class TestLayout : public QObject
{
    Q_OBJECT

private slots:
    void nothingIsClipped_data()
    {
        QTest::addColumn<QString>("language");
        QTest::addColumn<int>("points");
        QTest::addColumn<bool>("shrunk");
        // Chinese is left out: it is the shortest, and the machine may have no font for it.
        for (const char *language : {"en", "de", "es"}) {
            for (const int points : {9, 14})
                QTest::addRow("%s, %d pt", language, points) << language << points << false;
        }
        for (const int points : {9, 14})
            QTest::addRow("de, %d pt, 800 x 600", points) << "de" << points << true;
    }

    void nothingIsClipped()
    {
        QFETCH(const QString, language);
        QFETCH(const int, points);
        QFETCH(const bool, shrunk);
        QApplication::setFont(QFont("DejaVu Sans", points));
        const Player player;
        player.choose("language_" + language);
        if (shrunk)
            player.window().resize(800, 600);

        int clipped = 0;
        tour(player, [&](const QString &stop, QWidget *window) {
            if (const QDir shots(qEnvironmentVariable("LIGHTSOUT_SHOTS")); shots.isAbsolute())
                window->grab().save(
                    shots.filePath(QString("%1, %2.png").arg(QTest::currentDataTag(), stop)));
            for (const QString &widget :
                 clippedIn(window, shrunk ? QSize(800, 600) : smallScreen)) {
                qWarning().noquote() << stop + ":" << widget;
                ++clipped;
            }
        });
        QCOMPARE(clipped, 0);
    }
};

LIGHTSOUT_TEST(TestLayout)
#include "tst_layout.moc"
