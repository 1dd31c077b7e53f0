#include "render/text/text_cache.hpp"

#include "base/file.hpp"
#include "base/os/machine.hpp"
#include "render/text/font_asset.hpp"
#include "render/text/shaped_block.hpp"

#include <tenon/change_key.hpp>
#include <tenon/content.hpp>

namespace tenon {

void TextCache::begin() {
    std::swap(blocks_, last_blocks_);
    blocks_.clear();
}

std::shared_ptr<const TextBlock> TextCache::lay_out(const StyledText& text) {
    if (const std::uint64_t revision = world_->content().revision();
        std::exchange(content_revision_, revision) != revision) {
        blocks_.clear();
        last_blocks_.clear();
        fonts_.clear();
    }
    constexpr std::size_t most_blocks = 16384;  // A game without a window never starts a picture.
    if (blocks_.size() > most_blocks) {
        begin();
    }

    ChangeKey key;
    for (const TextRun& run : text.runs) {
        key.add(run.text, run.size, run.bold, run.italic, run.is_icon);
    }
    key.add(text.alignment, text.outline, text.right_to_left, text.font != nullptr ? *text.font : AssetRef{});
    std::ranges::for_each(text.fallback_fonts, [&key](const AssetRef& font) { key.add(font); });

    // Most text fits on its lines, and then one layout serves for every width.
    StyledText unwrapped = text;
    unwrapped.wrap_width = 0;
    const std::shared_ptr<const TextBlock>& whole = find_or_make(unwrapped, key.value());
    return text.wrap_width > 0 && whole->size().x - 1 > text.wrap_width
               ? find_or_make(text, key.add(text.wrap_width).value())
               : whole;
}

const std::shared_ptr<const TextBlock>& TextCache::find_or_make(const StyledText& text, std::uint64_t key) {
    if (const auto found = blocks_.find(key); found != blocks_.end()) {
        return found->second;
    }
    if (auto known = last_blocks_.extract(key)) {
        return blocks_.insert(std::move(known)).position->second;
    }
    return blocks_.emplace(key, std::make_shared<const ShapedBlock>(text, fonts_of(text))).first->second;
}

std::vector<std::shared_ptr<Font>> TextCache::fonts_of(const StyledText& text) {
    std::vector<std::shared_ptr<Font>> fonts;
    const auto add = [&](const AssetRef& reference) {
        const auto [entry, is_new] = fonts_.try_emplace({reference.path, reference.id});
        if (const auto loaded = is_new ? load_asset<FontAsset>(*world_, reference) : nullptr) {
            entry->second = Font::open(loaded->bytes);
        }
        fonts.push_back(entry->second);
    };
    add(text.font != nullptr ? *text.font : AssetRef{});
    if (!built_in_) {
        built_in_.emplace();
        for (const std::string_view name : built_in_fonts) {
            const Result<std::string> bytes = read_file(os::engine_folder() / name);
            bytes ? built_in_->push_back(Font::open(*bytes)) : log_message(*world_, bytes.error());
        }
    }
    // Without a font of its own, the text is in the first built-in font, and not in a fallback.
    fonts.front() = fonts.front() || built_in_->empty() ? fonts.front() : built_in_->front();
    std::ranges::for_each(text.fallback_fonts, add);
    fonts.append_range(*built_in_);
    std::erase(fonts, nullptr);
    return fonts;
}

}  // namespace tenon
