#include "core/text/language.h"

#include <QCoreApplication>
#include <QLocale>
#include <QTranslator>

namespace lightsout {

void installTranslations()
{
    // The translator installed last is asked first.
    for (const QLocale &locale : {QLocale(QLocale::English), QLocale()}) {
        auto *translator = new QTranslator(QCoreApplication::instance());
        if (translator->load(locale, "lightsout", "_", ":/translations"))
            QCoreApplication::installTranslator(translator);
    }
}

} // namespace lightsout
