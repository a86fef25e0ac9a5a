#include "ui/widgets/commands.h"

#include <QActionGroup>
#include <QMetaEnum>

namespace lightsout {

namespace {

template <typename Enum>
QString keyOfEnumerator(Enum value)
{
    const QString name = QMetaEnum::fromType<Enum>().valueToKey(int(value));
    return name.front().toLower() + name.mid(1);
}

} // namespace

QString keyOf(Command command)
{
    return keyOfEnumerator(command);
}

QString keyOf(PlaceId place)
{
    return keyOfEnumerator(place);
}

CommandWindow::CommandWindow() : m_puzzleActions(new QActionGroup(this))
{
    m_puzzleActions->setExclusionPolicy(QActionGroup::ExclusionPolicy::None);
}

} // namespace lightsout
