#include "core/text/colour_names.h"

#include <QCoreApplication>

#include <cmath>
#include <numbers>

namespace lightsout {

namespace {

struct Colours
{
    Q_DECLARE_TR_FUNCTIONS(lightsout::Colours)
};

int lightnessOf(Rgb colour)
{
    return ((3 * channelOf(colour, 0)) + (6 * channelOf(colour, 1)) + channelOf(colour, 2)) / 10;
}

QString basicName(Rgb colour)
{
    const int red = channelOf(colour, 0);
    const int green = channelOf(colour, 1);
    const int blue = channelOf(colour, 2);
    const auto [least, most] = std::minmax({red, green, blue});
    if (most - least < 26 + (most / 20)) {
        if (most < 48)
            return Colours::tr("black");
        return least > 225 ? Colours::tr("white") : Colours::tr("grey");
    }
    const double angle = std::atan2(std::numbers::sqrt3 * (green - blue), (2 * red) - green - blue);
    const double hue = std::fmod((angle * 180 / std::numbers::pi) + 360, 360);
    if (hue < 14 || hue >= 345)
        return least > 140 ? Colours::tr("pink") : Colours::tr("red");
    if (hue < 70 && most < 160)
        return Colours::tr("brown");
    if (hue < 70)
        return hue < 41 ? Colours::tr("orange") : Colours::tr("yellow");
    if (hue < 190)
        return hue < 163 ? Colours::tr("green") : Colours::tr("turquoise");
    if (hue < 258)
        return Colours::tr("blue");
    return hue < 305 || most < 160 ? Colours::tr("purple") : Colours::tr("pink");
}

} // namespace

QStringList colourNames(const std::vector<Rgb> &colours)
{
    QStringList names;
    for (std::size_t index = 0; index < colours.size(); ++index) {
        const QString name = basicName(colours[index]);
        int alike = 0;
        int darker = 0;
        for (std::size_t other = 0; other < colours.size(); ++other) {
            if (basicName(colours[other]) != name)
                continue;
            ++alike;
            darker += int(std::pair(lightnessOf(colours[other]), other)
                          < std::pair(lightnessOf(colours[index]), index));
        }
        if (alike == 2)
            names << (darker == 0 ? Colours::tr("dark %1") : Colours::tr("light %1")).arg(name);
        else
            names << (alike == 1 ? name : QString("%1 %L2").arg(name).arg(darker + 1));
    }
    return names;
}

} // namespace lightsout
