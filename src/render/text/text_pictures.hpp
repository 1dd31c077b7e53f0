// Caches images of rendered text. An image is kept as long as every frame's overlay uses it.
#pragma once

#include "render/text/font.hpp"

#include <tenon/world.hpp>

#include <map>

namespace tenon {

/// Relative to the engine's folder.
inline constexpr std::string_view built_in_font = "share/tenon/fonts/Inter-SemiBold.ttf";

class TextPictures {
public:
    explicit TextPictures(const World& world) : world_(&world) {}

    /// Starts a new overlay, and evicts the images that the previous overlay did not use.
    void begin();

    /// Uses the built-in font if the reference is empty or broken. Returns null if that font is missing too.
    [[nodiscard]] std::shared_ptr<const Image> picture_of(const std::string& text, const AssetRef& font,
                                                          const TextStyle& style);

private:
    using Pictures = std::map<std::tuple<const Font*, TextStyle, std::string>, std::shared_ptr<const Image>>;

    [[nodiscard]] Font* find_font(const AssetRef& reference);

    const World* world_;
    std::map<std::pair<std::string, std::optional<Id>>, std::unique_ptr<Font>> fonts_;
    std::uint64_t content_revision_ = 0;
    Pictures pictures_;
    Pictures last_pictures_;
};

}  // namespace tenon
