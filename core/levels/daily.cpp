#include "core/levels/daily.h"

#include "core/game/generator.h"

namespace lightsout {

Game dailyGame(QDate date)
{
    constexpr std::array parsFromMonday{5, 6, 7, 8, 9, 11, 13};
    const int par = parsFromMonday[date.dayOfWeek() - 1];
    const int seed = date.year() * 10'000 + date.month() * 100 + date.day();
    const auto made = Generator(Rules::classic({5, 5})).generate(par, seed);
    return Game(made->puzzle, {Origin::Kind::Daily, dailyId(date), par});
}

} // namespace lightsout
