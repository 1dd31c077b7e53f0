// Turns placed elements into quads for the renderer.
#pragma once

#include "hud/font.hpp"
#include "hud/layout.hpp"
#include "render/view/overlay.hpp"

#include <map>

namespace tenon {

/// In the engine's folder.
inline constexpr std::string_view usual_font = "share/tenon/fonts/Inter-SemiBold.ttf";

class HudPainter {
public:
    HudPainter(LiveWorld& world, ModelCache& models) : world_(&world), models_(&models) {}

    /// Begins a picture. The texts that the last one did not use are forgotten.
    void begin(PixelSize size);
    void paint(const PlacedElement& placed);

    /// Names on the left and figures on the right, in a card at the top right.
    void paint_card(const std::string& names, const std::string& figures);

    [[nodiscard]] std::span<const OverlayQuad> quads() const { return quads_; }

private:
    struct Lettering {
        std::string text;
        AssetRef font;
        float size = 0;
        Color color;
        Vec2 alignment{0.5F};
        bool shadow = false;
    };
    using Pictures = std::map<std::tuple<const Font*, TextStyle, std::string>, std::shared_ptr<const Image>>;

    void paint(const HudImage& image, const PixelRect& rect);
    void paint(const HudBar& bar, const PixelRect& rect);
    void paint(const HudButton& button, const PixelRect& rect);
    void paint(const HudText& text, const PixelRect& rect);
    void fill(const PixelRect& rect, const Color& color, float corner_radius);
    void write(const Lettering& lettering, const PixelRect& rect);

    /// The usual one for a reference that is empty or broken. Null if even that is missing.
    [[nodiscard]] Font* font(const AssetRef& reference);

    LiveWorld* world_;
    ModelCache* models_;
    PixelSize size_;
    float scale_ = 1;
    std::vector<OverlayQuad> quads_;
    std::map<std::pair<std::string, std::optional<Id>>, std::unique_ptr<Font>> fonts_;
    std::uint64_t assets_revision_ = 0;
    Pictures pictures_;
    Pictures last_pictures_;
};

}  // namespace tenon
