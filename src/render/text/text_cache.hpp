// Lays out text in a world's fonts, and keeps each result as long as every picture uses it.
#pragma once

#include "render/text/font.hpp"

#include <tenon/text_layout.hpp>
#include <tenon/world.hpp>

#include <map>
#include <unordered_map>

namespace tenon {

/// Relative to the engine's folder. The second adds Arabic, Hebrew and many symbols.
inline constexpr std::array<std::string_view, 2> built_in_fonts{"share/tenon/fonts/Inter-SemiBold.ttf",
                                                                "share/tenon/fonts/DejaVuSans.ttf"};

class TextCache final : public TextLayout {
public:
    explicit TextCache(const World& world) : world_(&world) {}

    /// Starts a new picture, and evicts the text that the previous one did not use.
    void begin();

    /// A font that is broken is left out.
    [[nodiscard]] std::shared_ptr<const TextBlock> lay_out(const StyledText& text) override;

private:
    using Blocks = std::unordered_map<std::uint64_t, std::shared_ptr<const TextBlock>>;

    [[nodiscard]] const std::shared_ptr<const TextBlock>& find_or_make(const StyledText& text,
                                                                       std::uint64_t key);
    [[nodiscard]] std::vector<std::shared_ptr<Font>> fonts_of(const StyledText& text);

    const World* world_;
    std::map<std::pair<std::string, std::optional<Id>>, std::shared_ptr<Font>> fonts_;
    std::optional<std::vector<std::shared_ptr<Font>>> built_in_;
    std::uint64_t content_revision_ = 0;
    Blocks blocks_;
    Blocks last_blocks_;
};

}  // namespace tenon
