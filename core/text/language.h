#pragma once

#include <QList>
#include <QString>

namespace lightsout {

struct Language
{
    /// As in the name of its file in translations/.
    QString key;
    /// In that language.
    QString name;
};

/// English is the first, and the fallback.
const QList<Language> &languages();

/// The key of the first of these locale names that there is a translation for.
QString bestLanguage(const QStringList &preferred);

/// Translates the application, which must exist, and sets the default QLocale to write numbers and
/// dates to match. A key that is empty or unknown stands for the system's choice of both.
void useLanguage(const QString &key = {});

} // namespace lightsout
