// Text in the world, such as a sign or a name above a character. It belongs to the package tenon.effects.
#pragma once

#include <tenon/effects/effect.hpp>

#include <string>

namespace tenon::effects {

/// Draws text at its entity. The text is never parsed as markup.
class WorldText : public ComponentPlugin {
public:
    std::string text = "Text";  ///< UTF-8.
    FontRef font;               ///< If empty, the font is that of the HUD.
    float font_size = 0.5F;     ///< Metres.
    Color color;
    float wrap_width = 0;  ///< Metres. If it is 0, lines break only at line feeds.
    Vec2 alignment{0.5F};  ///< The point of the text that is at the entity. (0, 0) is the top left corner.
    Facing facing = Facing::fixed;
    bool lit = false;     ///< Whether lights and shadows affect it.
    bool on_top = false;  ///< Whether it is seen through everything else.
    RenderLayer render_layer = RenderLayer::main;

    TENON_ATTRIBUTES(text, font, font_size, color, wrap_width, alignment, facing, lit, on_top, render_layer)

    static void describe(Description<WorldText>& type);

    void on_represent(EditorRepresentation& view) const override { view.icon("font"); }
};

}  // namespace tenon::effects
