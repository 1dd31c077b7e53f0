#include "hud/painter.hpp"

#include "assets/models/model_cache.hpp"
#include "base/os/machine.hpp"
#include "hud/font_asset.hpp"
#include "world/live_world.hpp"

#include <algorithm>

namespace tenon {

void HudPainter::begin(PixelSize size) {
    size_ = size;
    scale_ = hud_scale(size);
    quads_.clear();
    last_pictures_ = std::exchange(pictures_, {});
    if (std::exchange(assets_revision_, world_->assets().revision()) != world_->assets().revision()) {
        last_pictures_.clear();
        fonts_.clear();
    }
}

void HudPainter::paint(const PlacedElement& placed) {
    std::visit([&](const auto* component) { paint(*component, placed.rect); }, placed.component);
}

void HudPainter::paint(const HudImage& image, const PixelRect& rect) {
    fill(rect, image.color, image.corner_radius);
    quads_.back().image = models_->texture(image.texture);
}

void HudPainter::paint(const HudBar& bar, const PixelRect& rect) {
    fill(rect, bar.background, bar.corner_radius);
    if (bar.value > 0) {
        fill({.corner = rect.corner, .size = rect.size * Vec2{std::min(bar.value, 1.0F), 1}}, bar.color,
             bar.corner_radius);
    }
}

void HudPainter::paint(const HudButton& button, const PixelRect& rect) {
    fill(rect, button.focused() ? button.focus_color : button.color, button.corner_radius);
    write({.text = button.text, .font = button.font, .size = button.font_size, .color = button.text_color},
          rect);
}

void HudPainter::paint(const HudText& text, const PixelRect& rect) {
    Vec2 alignment = share_of(text.anchor);
    if (text.alignment != TextAlignment::automatic) {
        alignment.x = static_cast<float>(std::min<int>(std::to_underlying(text.alignment), 3) - 1) / 2;
    }
    write({text.text, text.font, text.font_size, text.color, alignment, text.shadow}, rect);
}

void HudPainter::paint_card(const std::string& names, const std::string& figures) {
    const auto lines = static_cast<float>(std::ranges::count(names, '\n') + 1);
    const Vec2 size = Vec2{220, (lines * 19) + 16} * scale_;
    const Vec2 corner{static_cast<float>(size_.width) - size.x - (8 * scale_), 8 * scale_};
    fill({.corner = corner, .size = size}, {.r = 0, .g = 0, .b = 0, .a = 0.7F}, 6);
    const PixelRect inside{.corner = corner + 8 * scale_, .size = size - 16 * scale_};
    write({.text = names, .size = 14, .alignment = {0, 0.5F}}, inside);
    write({.text = figures, .size = 14, .alignment = {1, 0.5F}}, inside);
}

void HudPainter::fill(const PixelRect& rect, const Color& color, float corner_radius) {
    quads_.push_back({.center = rect.center(),
                      .size = rect.size,
                      .color = color,
                      .corner_radius = corner_radius * scale_});
}

void HudPainter::write(const Lettering& lettering, const PixelRect& rect) {
    Font* const face = font(lettering.font);
    if (face == nullptr || lettering.text.empty()) {
        return;
    }
    const auto whole = [](float length, float most) {
        return static_cast<int>(std::lround(std::fmin(std::fmax(length, 1.0F), most)));
    };
    const TextStyle style{.pixels = whole(lettering.size * scale_, 1000),
                          .wrap_width = whole(rect.size.x, 4000),
                          .alignment = lettering.alignment.x};
    const Pictures::key_type key{face, style, lettering.text};
    std::shared_ptr<const Image>& picture = pictures_[key];
    if (!picture) {
        const auto known = last_pictures_.find(key);
        picture = known != last_pictures_.end()
                      ? known->second
                      : std::make_shared<const Image>(face->draw(lettering.text, style));
    }
    // On whole pixels, so that the letters stay sharp.
    const Vec2 size(picture->width, picture->height);
    const Vec2 margin(Font::margin(style), 0);
    const Vec2 center =
        glm::round(rect.corner - margin + (rect.size - size + 2.0F * margin) * lettering.alignment) +
        size / 2.0F;
    if (lettering.shadow) {
        const float drop = std::ceil(static_cast<float>(style.pixels) / 20);
        quads_.push_back(
            {center + drop, size, {.r = 0, .g = 0, .b = 0, .a = 0.6F * lettering.color.a}, picture});
    }
    quads_.push_back({center, size, lettering.color, picture});
}

Font* HudPainter::font(const AssetRef& reference) {
    const auto [entry, is_new] = fonts_.try_emplace({reference.path, reference.id});
    if (is_new) {
        if (!reference) {
            const Result<std::string> bytes = read_file(os::engine_folder() / usual_font);
            entry->second = world_->log().succeeded(bytes) ? Font::open(*bytes) : nullptr;
        } else if (const std::shared_ptr<const FontAsset> loaded =
                       load_asset<FontAsset>(*world_, reference)) {
            entry->second = Font::open(loaded->bytes);
        }
    }
    return entry->second || !reference ? entry->second.get() : font({});
}

}  // namespace tenon
