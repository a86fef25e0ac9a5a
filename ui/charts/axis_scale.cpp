#include "ui/charts/axis_scale.h"

#include <QCoreApplication>
#include <QLocale>

#include <algorithm>
#include <array>

namespace lightsout {

AxisScale AxisScale::covering(qint64 lowest, qint64 highest, int maxSteps)
{
    highest = std::max(highest, lowest + 1);
    for (qint64 power = 1;; power *= 10) {
        for (const qint64 step : {power, 2 * power, 5 * power}) {
            const qint64 first = lowest / step;
            const qint64 last = (highest + step - 1) / step;
            if (last - first <= maxSteps)
                return {first * step, last * step, step};
        }
    }
}

QString compactNumber(qint64 value)
{
    static constexpr std::array forms{
        //: thousands
        QT_TRANSLATE_NOOP("lightsout::AxisScale", "%1k"),
        //: millions
        QT_TRANSLATE_NOOP("lightsout::AxisScale", "%1M"),
        //: thousand millions
        QT_TRANSLATE_NOOP("lightsout::AxisScale", "%1B"),
        //: million millions
        QT_TRANSLATE_NOOP("lightsout::AxisScale", "%1T"),
    };
    QString text = QLocale().toString(value);
    auto scaled = double(value);
    for (const char *form : forms) {
        if (scaled < 999.5)
            break;
        scaled /= 1000;
        text = QCoreApplication::translate("lightsout::AxisScale", form)
                   .arg(QLocale().toString(scaled, 'g', 3));
    }
    return text;
}

} // namespace lightsout
