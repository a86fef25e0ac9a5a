#include "core/text/language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

#include <algorithm>

namespace lightsout {
namespace {

constexpr auto translatorName = "language";

bool isSameLanguage(const QLocale &one, const QLocale &other)
{
    return one.language() == other.language() && one.script() == other.script();
}

void install(const QString &file, const QString &folder)
{
    auto *translator = new QTranslator(QCoreApplication::instance());
    translator->setObjectName(translatorName);
    if (translator->load(file, folder))
        QCoreApplication::installTranslator(translator);
}

} // namespace

const QList<Language> &languages()
{
    static const QList<Language> all{
        {"en", "English"}, {"de", "Deutsch"}, {"es", "Español"}, {"zh_CN", "简体中文"}};
    return all;
}

QString bestLanguage(const QStringList &preferred)
{
    for (const QString &name : preferred) {
        for (const Language &language : languages()) {
            if (isSameLanguage(QLocale(name), QLocale(language.key)))
                return language.key;
        }
    }
    return languages().front().key;
}

void useLanguage(const QString &key)
{
    const QLocale system = QLocale::system();
    const bool chosen = std::ranges::count(languages(), key, &Language::key) > 0;
    const QString language = chosen ? key : bestLanguage(system.uiLanguages());
    // Someone in Mexico who chooses Spanish keeps the decimal point.
    QLocale::setDefault(chosen && !isSameLanguage(system, QLocale(key)) ? QLocale(key) : system);

    qDeleteAll(qApp->findChildren<QTranslator *>(translatorName));
    // English has a file too, for its plural forms.
    install("lightsout_" + language, ":/translations");
    install("qtbase_" + language, QLibraryInfo::path(QLibraryInfo::TranslationsPath));
}

} // namespace lightsout
