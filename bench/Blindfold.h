#pragma once

#include <SDL.h>

namespace cogwick::bench {

/// While one lives, SDL draws nothing. Drawing every route at 4K in software would take an hour.
class Blindfold {
public:
    explicit Blindfold(SDL_Renderer* renderer);
    ~Blindfold();
    Blindfold(const Blindfold&) = delete;
    Blindfold& operator=(const Blindfold&) = delete;
};

} // namespace cogwick::bench
