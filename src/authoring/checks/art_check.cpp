#include "authoring/checks/art_check.hpp"

#include "audio/sound_file.hpp"
#include "authoring/files/outside_files.hpp"
#include "base/text.hpp"
#include "project/project.hpp"

namespace tenon {

namespace fs = std::filesystem;

bool ArtCheck::is_art(const fs::path& file) {
    return std::ranges::contains(
        std::array{AssetCategory::model, AssetCategory::texture, AssetCategory::sound}, category_of(file));
}

void ArtCheck::check(const fs::path& file) {
    if (!is_art(file) || !checked_.insert(file).second) {
        return;
    }
    const AssetRef reference{.path = assets_->index().relative(file).value_or("")};
    if (category_of(file) == AssetCategory::texture) {
        std::ignore = models_.texture(reference);
    } else if (category_of(file) == AssetCategory::model) {
        if (const std::shared_ptr<const Model> model = models_.model({.model = reference});
            model && !model->is_placeholder) {
            check_outside_files(file);
        }
    } else if (Result<SoundFile> sound = SoundFile::open_whole(file); !sound) {
        sound.error().severity = Severity::warning;  // A game plays without it.
        log_->report(sound.error());
    }
}

void ArtCheck::check_outside_files(const fs::path& model) {
    if (!stamp_of(assets_->root() / project_file_name)) {
        return;
    }
    for (const fs::path& file : std::views::values(outside_files_of(assets_->index(), model))) {
        if (stamp_of(file) && !assets_->index().relative(file)) {
            log_->report(
                {.severity = Severity::warning,
                 .message = concat("the model uses ", display_path(file),
                                   ", which lies outside the project, so your teammates lack it; move it in"),
                 .file = model});
        }
    }
}

}  // namespace tenon
