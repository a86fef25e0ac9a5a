#include "ui/sound/sound_output.h"

#include <QCoreApplication>
#include <QDir>
#include <QPluginLoader>

#ifdef Q_OS_WIN
#include <qt_windows.h>
#endif

namespace lightsout {

#ifdef Q_OS_WIN

SoundOutput *loadSoundOutput()
{
    // It plays one sound at a time, so a new one ends the last.
    static struct : SoundOutput
    {
        void play(const QString &path, QObject *) override
        {
            PlaySoundW(QDir::toNativeSeparators(path).toStdWString().c_str(), nullptr,
                       SND_FILENAME | SND_ASYNC | SND_NODEFAULT);
        }
    } output;
    return &output;
}

#else

SoundOutput *loadSoundOutput()
{
    // The plugin is beside the program, or where `cmake --install` puts it.
    for (const char *folder : {"/", "/" LIGHTSOUT_PLUGIN_FOLDER "/"}) {
        QPluginLoader plugin(QCoreApplication::applicationDirPath() + folder + "lightsout-sound");
        if (auto *output = qobject_cast<SoundOutput *>(plugin.instance()))
            return output;
    }
    return nullptr;
}

#endif

} // namespace lightsout
