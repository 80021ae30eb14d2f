#pragma once

#include "platform/Allowance.h"
#include "platform/Atlas.h"

namespace cogwick {

bool isSoftware(SDL_Renderer* renderer);

/// Turns pixels into textures, in the form that the renderer draws fastest.
class TextureMaker {
public:
    explicit TextureMaker(SDL_Renderer* renderer)
        : _renderer(renderer), _isSoftware(isSoftware(renderer)), _atlas(renderer) {}

    Allowance allowance;
    /// While it is set, pictures are made for later, as time allows, and nothing is drawn.
    bool isPreparing = false;

    Atlas& atlas() { return _atlas; }
    /// Adds its next rows.
    void append(Texture& texture, SDL_Surface& band);

private:
    void appendInParts(Texture& texture, const SDL_Surface& band) const;

    SDL_Renderer* _renderer;
    bool _isSoftware;
    Atlas _atlas;
};

} // namespace cogwick
