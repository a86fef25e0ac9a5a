#include "ui/sound/sound_output.h"

#include <QSoundEffect>

namespace lightsout {

class SoundPlugin : public QObject, public SoundOutput
{
    Q_OBJECT
    Q_PLUGIN_METADATA(IID "games.lightsout.SoundOutput/1")
    Q_INTERFACES(lightsout::SoundOutput)

public:
    void play(const QString &path, QObject *owner) override
    {
        auto *effect = owner->findChild<QSoundEffect *>(path);
        if (!effect) {
            effect = new QSoundEffect(owner);
            effect->setObjectName(path);
            effect->setSource(QUrl::fromLocalFile(path));
        }
        effect->play();
    }
};

} // namespace lightsout

#include "sound_plugin.moc"
