#pragma once

#include "core/board/grid.h"

#include <QObject>
#include <QSettings>
#include <QStringList>

namespace lightsout {

template <typename T>
struct Setting
{
    const char *key;
    T fallback;
};

/// A stored number outside its range counts as unset.
struct NumberSetting
{
    const char *key;
    int fallback;
    int lowest;
    int highest;
};

/// Every setting there is. Users have these keys on disk: add to them, but never change one.
namespace setting {

/// "dark", "light" or "system".
inline const Setting<QString> theme{"view/theme", "dark"};
/// The key of a language, or empty for the system's.
inline const Setting<QString> language{"view/language", {}};
inline const Setting<bool> animation{"view/animation", true};
inline const Setting<bool> sound{"view/sound", true};
inline const Setting<bool> sidePanel{"view/sidePanel", true};
inline const Setting<bool> sidePanelInLevels{"view/sidePanelInLevels", false};
/// "play", "levels", "solve", "watch" or "learn". While it is unset, `page` may name the place.
inline const Setting<QString> place{"view/place", {}};
/// The tab beside the board in Play: "solver" or "moves". Version 1 also has "learn" and "levels".
inline const Setting<QString> page{"view/page", "solver"};
/// The one last opened, counted from 0.
inline const NumberSetting lesson{"view/lesson", 0, 0, 4};
inline const Setting<bool> timer{"view/timer", true};
inline const Setting<QByteArray> windowGeometry{"view/geometry", {}};
inline const Setting<QByteArray> splitter{"view/splitter", {}};

/// The last choice in New Game.
inline const NumberSetting newWidth{"newGame/width", 5, 1, maxCells};
inline const NumberSetting newHeight{"newGame/height", 5, 1, maxCells};
inline const Setting<QString> grade{"newGame/grade", "medium"};
inline const Setting<bool> exactPar{"newGame/exactPar", false};
inline const Setting<bool> noGuessing{"newGame/noGuessing", false};
inline const NumberSetting par{"newGame/par", 8, 1, maxCells};
/// The repeats allowed in free play; -1 is any number.
inline const NumberSetting allowance{"newGame/allowance", -1, -1, 6};

/// The id of the level that was last on screen.
inline const Setting<QString> lastLevel{"levels/last", {}};

/// In cycles a second; 0 is unlimited, and -1 leaves it to the program.
inline const NumberSetting speed{"solver/speed", -1, -1, 1'000'000};
inline const Setting<bool> chasedRows{"solver/chasedRows", false};
inline const NumberSetting pokeAfter{"solver/pokeAfter", 10, 0, 50};
inline const NumberSetting pokeSize{"solver/pokeSize", 2, 1, 10};
/// In tenths.
inline const NumberSetting temperature{"solver/temperature", 0, 0, 30};
/// With 0 there is none. Each step from 1 on cools ten times as fast: see coolingFactor().
inline const NumberSetting cooling{"solver/cooling", 0, 0, 6};
inline const NumberSetting idleSeconds{"solver/idleSeconds", 180, 1, 3600};

/// The newest first.
inline const Setting<QStringList> recentFiles{"files/recent", {}};

} // namespace setting

/// The user's settings, typed, in an INI file.
class Preferences : public QObject
{
    Q_OBJECT

public:
    explicit Preferences(const QString &path) : m_settings(path, QSettings::IniFormat) {}

    template <typename T>
    T get(const Setting<T> &setting) const
    {
        return m_settings.value(setting.key, setting.fallback).template value<T>();
    }
    int get(const NumberSetting &setting) const
    {
        bool valid = false;
        const int value = m_settings.value(setting.key).toInt(&valid);
        return valid && value >= setting.lowest && value <= setting.highest ? value
                                                                            : setting.fallback;
    }

    template <typename AnySetting>
    void set(const AnySetting &setting, const decltype(AnySetting::fallback) &value)
    {
        if (get(setting) == value)
            return;
        m_settings.setValue(setting.key, value);
        emit changed(setting.key);
    }

    /// Calls `apply` with the setting's value now, and whenever it changes.
    template <typename AnySetting, typename Apply>
    void follow(const AnySetting &setting, const QObject *context, const Apply &apply)
    {
        apply(get(setting));
        connect(this, &Preferences::changed, context, [=, this](const QString &key) {
            if (key == setting.key)
                apply(get(setting));
        });
    }

signals:
    void changed(const QString &key);

private:
    QSettings m_settings;
};

} // namespace lightsout
