#include "ui/theme/theme.h"

#include <QApplication>
#include <QFile>
#include <QFontInfo>
#include <QPalette>
#include <QStyle>
#include <QStyleHints>

#include <array>
#include <utility>

namespace lightsout {
namespace {

const Theme darkTheme{
    .window = 0x14171d,
    .panel = 0x1b1f27,
    .well = 0x0e1015,
    .line = 0x313846,
    .control = 0x232833,
    .raised = 0x323a48,
    .text = 0xe8eaee,
    .secondaryText = 0x9aa3b2,
    .disabledText = 0x687182,
    .accent = 0x4fd6c8,
    .warning = 0xff7a70,
    .lit = 0xffc247,
    .litCentre = 0xffeebb,
    .litEdge = 0xffdc8f,
    .onLit = 0x241a03,
    .unlit = 0x272d39,
    .lever = 0x4a556b,
    .wire = 0x566178,
    .mark = 0x4fd6c8,
    .markEdge = 0x0e1015,
    .flag = 0xff7a70,
    .curve = 0xffc247,
    .bar = 0x5f7fb8,
};

const Theme lightTheme{
    .window = 0xf1f3f7,
    .panel = 0xffffff,
    .line = 0xcdd3de,
    .control = 0xf4f6f9,
    .raised = 0xd9dee7,
    .text = 0x1b2029,
    .secondaryText = 0x566072,
    .disabledText = 0x99a2b1,
    .accent = 0x06695f,
    .warning = 0xb02d23,
    .lit = 0xffc247,
    .litCentre = 0xfff1c4,
    .onLit = 0x241a03,
    .curve = 0xcf7f00,
    .bar = 0x6485c0,
};

const Theme slateBoard = [] {
    Theme colours = darkTheme;
    colours.well = colours.line = 0x2c3442;
    colours.unlit = 0x465063;
    colours.lever = 0x66738b;
    colours.wire = 0x7d89a1;
    colours.secondaryText = 0xb4bcc9;
    return colours;
}();

const Theme paperBoard{
    .window = Qt::white,
    .well = Qt::white,
    .line = Qt::white,
    .text = Qt::black,
    .secondaryText = 0x505050,
    .lit = 0xffe6a8,
    .litCentre = 0x202020,
    .onLit = Qt::black,
    .unlit = Qt::white,
    .lever = 0xe4e4e4,
    .wire = 0x707070,
    .mark = Qt::white,
    .markEdge = Qt::black,
    .isPaper = true,
};

const Theme *currentTheme = &darkTheme;
bool isPrinting = false;

QPalette paletteFor(const Theme &colours)
{
    QPalette palette(colours.control, colours.window);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(role, colours.text);
        palette.setColor(QPalette::Disabled, role, colours.disabledText);
    }
    palette.setColor(QPalette::Base, colours.panel);
    palette.setColor(QPalette::AlternateBase, colours.control);
    palette.setColor(QPalette::PlaceholderText, colours.secondaryText);
    palette.setColor(QPalette::Highlight, colours.lit);
    palette.setColor(QPalette::HighlightedText, colours.onLit);
    palette.setColor(QPalette::Link, colours.accent);
    return palette;
}

QString styleSheetFor(const Theme &colours)
{
    QFile file(":/theme.qss");
    QString sheet = file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    // Where one name starts with another, the longer comes first.
    for (const auto &[name, colour] : {std::pair{"@window", colours.window},
                                       {"@panel", colours.panel},
                                       {"@line", colours.line},
                                       {"@control", colours.control},
                                       {"@raised", colours.raised},
                                       {"@text", colours.text},
                                       {"@secondaryText", colours.secondaryText},
                                       {"@disabledText", colours.disabledText},
                                       {"@accent", colours.accent},
                                       {"@warning", colours.warning},
                                       {"@litCentre", colours.litCentre},
                                       {"@lit", colours.lit},
                                       {"@onLit", colours.onLit},
                                       {"@curve", colours.curve}})
        sheet.replace(name, colour.name());
    return sheet;
}

bool isSystemLight()
{
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    if (const auto scheme = QApplication::styleHints()->colorScheme();
        scheme != Qt::ColorScheme::Unknown)
        return scheme == Qt::ColorScheme::Light;
#endif
    // An empty palette lets the system's show through again.
    QApplication::setPalette({});
    return QApplication::palette().window().color().lightness() > 127;
}

} // namespace

const Theme &theme()
{
    return *currentTheme;
}

const Theme &boardTheme()
{
    if (isPrinting)
        return paperBoard;
    return currentTheme == &lightTheme ? slateBoard : darkTheme;
}

PaperTheme::PaperTheme()
{
    isPrinting = true;
}

PaperTheme::~PaperTheme()
{
    isPrinting = false;
}

QColor litColour(int value)
{
    // All bright enough for the dark digit that tells them apart without colour.
    constexpr std::array<QRgb, 8> higher{0x7cb8ff, 0xff96b8, 0xa6df6e, 0xc9a8ff,
                                         0xff9a5c, 0xe4e8ef, 0xd2b48c, 0xf3f07a};
    if (value == 1)
        return boardTheme().lit;
    return QColor(higher[(value - 2) % higher.size()]).lighter(boardTheme().isPaper ? 128 : 100);
}

void applyTheme(const QString &choice)
{
    if (qApp->styleSheet().isEmpty() && QApplication::style()->name() != "fusion")
        QApplication::setStyle("Fusion");
    const bool light = choice == "light" || (choice == "system" && isSystemLight());
    currentTheme = light ? &lightTheme : &darkTheme;
    QApplication::setPalette(paletteFor(theme()));
    if (const QString sheet = styleSheetFor(theme()); sheet != qApp->styleSheet())
        qApp->setStyleSheet(sheet);
}

QFont scaledFont(qreal factor, QFont::Weight weight)
{
    QFont font = QApplication::font();
    font.setPointSizeF(QFontInfo(font).pointSizeF() * factor);
    font.setWeight(weight);
    return font;
}

} // namespace lightsout
