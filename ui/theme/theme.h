#pragma once

#include <QColor>
#include <QFont>

namespace lightsout {

/// Every colour in the program.
struct Theme
{
    QColor window, panel, well, line;
    /// Buttons at rest, and what is hovered or chosen.
    QColor control, raised;
    QColor text, secondaryText, disabledText;
    /// As text or thin lines on the window and the panel.
    QColor accent, warning;
    QColor lit, litCentre, litEdge, onLit, unlit;
    /// The plate of a lever, and the wires and edges between tiles.
    QColor lever, wire;

    /// The ring on a button to press.
    QColor mark, markEdge;
    /// The diamond on a button that went wrong.
    QColor flag;
    QColor curve, bar;
    /// Flat, outlined tiles, which take little ink.
    bool isPaper = false;
};

/// The theme in force.
const Theme &theme();

/// The colours within a board's well. That is dark in both themes, so that what is lit stands out.
const Theme &boardTheme();

/// While it lives, boardTheme() has the colours for printing.
class PaperTheme
{
public:
    PaperTheme();
    ~PaperTheme();
    Q_DISABLE_COPY_MOVE(PaperTheme)
};

/// The colour of a light with a value from 1. Past 9 they come again.
QColor litColour(int value);

/// Restyles the whole application as "dark", "light" or "system". Widgets that paint themselves
/// are repainted.
void applyTheme(const QString &choice);

/// The application's font at a multiple of its size, so that it follows the system's.
QFont scaledFont(qreal factor, QFont::Weight weight = QFont::Normal);

} // namespace lightsout
