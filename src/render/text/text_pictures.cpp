#include "render/text/text_pictures.hpp"

#include "base/file.hpp"
#include "base/os/machine.hpp"
#include "render/text/font_asset.hpp"

#include <tenon/content.hpp>

namespace tenon {

void TextPictures::begin() {
    last_pictures_ = std::exchange(pictures_, {});
    if (const std::uint64_t revision = world_->content().revision();
        std::exchange(content_revision_, revision) != revision) {
        last_pictures_.clear();
        fonts_.clear();
    }
}

std::shared_ptr<const Image> TextPictures::picture_of(const std::string& text, const AssetRef& font,
                                                      const TextStyle& style) {
    Font* const face = find_font(font);
    if (face == nullptr) {
        return nullptr;
    }
    const Pictures::key_type key{face, style, text};
    std::shared_ptr<const Image>& picture = pictures_[key];
    if (!picture) {
        const auto known = last_pictures_.find(key);
        picture = known != last_pictures_.end() ? known->second
                                                : std::make_shared<const Image>(face->draw(text, style));
    }
    return picture;
}

Font* TextPictures::find_font(const AssetRef& reference) {
    const auto [entry, is_new] = fonts_.try_emplace({reference.path, reference.id});
    if (is_new && reference) {
        const std::shared_ptr<const FontAsset> loaded = load_asset<FontAsset>(*world_, reference);
        entry->second = loaded ? Font::open(loaded->bytes) : nullptr;
    } else if (is_new) {
        if (const Result<std::string> bytes = read_file(os::engine_folder() / built_in_font)) {
            entry->second = Font::open(*bytes);
        } else {
            log_message(*world_, bytes.error());
        }
    }
    return entry->second || !reference ? entry->second.get() : find_font({});
}

}  // namespace tenon
