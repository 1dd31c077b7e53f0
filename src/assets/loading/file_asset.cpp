#include "assets/loading/file_asset.hpp"

#include "assets/asset_folders.hpp"
#include "assets/color.hpp"
#include "assets/image.hpp"
#include "assets/loading/check_data.hpp"
#include "document/schema/former_names.hpp"

#include <tenon/text.hpp>

namespace tenon {
namespace {

namespace fs = std::filesystem;

AssetResult<std::string> read_for_loader(const fs::path& file) {
    return read_file(file)
        .and_then([&](std::string bytes) {
            return check_fetched(bytes, file).transform([&] { return std::move(bytes); });
        })
        .transform_error(
            [](Diagnostic problem) { return AssetError{.message = std::move(problem.message)}; });
}

class JobSource final : public AssetSource {
public:
    JobSource(const FileAssetJob& job, LoadedFileAsset& result) : job_(&job), result_(&result) {}

    [[nodiscard]] std::string file() const override { return job_->file; }
    [[nodiscard]] AssetResult<std::string> bytes() const override { return read_for_loader(job_->file); }
    [[nodiscard]] bool checking() const override { return job_->is_check; }

    AssetResult<AssetRef> depend_on(std::string_view name) override {
        const auto moved = job_->relocations.find(std::string{name});
        const fs::path file = moved != job_->relocations.end()
                                  ? moved->second
                                  : (job_->file.parent_path() / name).lexically_normal();
        const fs::path relative = file.lexically_relative(job_->root);
        if (!lies_within(file, job_->root) || !is_place_for_assets(job_->root, relative)) {
            return std::unexpected{AssetError{
                .message = concat("it uses ", quote(name), ", which is hidden or outside the project")}};
        }
        result_->dependencies.emplace(name, file);
        if (!result_->sources.emplace(file, stamp_of(file)).first->second) {
            return std::unexpected{
                AssetError{.message = concat("it uses ", quote(name), ", which is missing")}};
        }
        return AssetRef{.path = relative.generic_string()};
    }

    [[nodiscard]] AssetResult<std::string> read(std::string_view name) override {
        return depend_on(name).and_then([&](const AssetRef& dependency) {
            return read_for_loader(job_->root / dependency.path)
                .transform_error([&](const AssetError& error) {
                    return AssetError{.message = concat(quote(name), ": ", error.message)};
                });
        });
    }

    void warn(std::string_view message, int line) override {
        result_->problems.push_back({.severity = Severity::warning,
                                     .message = std::string{message},
                                     .file = job_->file,
                                     .line = line});
    }

private:
    const FileAssetJob* job_;
    LoadedFileAsset* result_;
};

}  // namespace

std::optional<FileAssetJob> plan_file_asset(const AssetIndex& index, const fs::path& file) {
    const AssetType* type = index.types().find_file_type(index.types().category_of(file));
    if (type == nullptr || !type->load) {
        return std::nullopt;
    }
    const fs::path meta = meta_file_of(file);
    // Take the stamps before loading, so that a change made during the load is detected.
    SourceStamps sources{{file, stamp_of(file)}, {meta, stamp_of(meta)}};
    return FileAssetJob{.type = type,
                        .root = index.root(),
                        .file = file,
                        .settings = type->values != nullptr ? import_settings_place(file).values() : Value{},
                        .relocations = read_relocations(file, index),
                        .sources = std::move(sources)};
}

LoadedFileAsset run_file_asset_job(const FileAssetJob& job) {
    const AssetType& type = *job.type;
    LoadedFileAsset result{.sources = job.sources};
    if (job.settings && !job.is_check) {  // A check reads the .meta file itself, and more thoroughly.
        result.problems =
            check_stored_values(import_settings_place(job.file), job.settings, *type.values, {});
    }
    JobSource source{job, result};
    const Result<AssetType::Object> settings =
        type.values != nullptr ? type.instantiate(adopt_former_names(job.settings, *type.values)) : nullptr;
    Result<AssetType::Object> loaded =
        settings.and_then([&](const AssetType::Object& object) { return type.load(source, object.get()); });
    if (loaded) {
        result.asset = *std::move(loaded);
    } else {
        loaded.error().severity = job.is_check && type.is_optional ? Severity::warning : Severity::error;
        result.problems.push_back(loaded.error());
    }
    return result;
}

Result<Image> draw_thumbnail(const FileAssetJob& job, int size) {
    const LoadedFileAsset loaded = run_file_asset_job(job);
    if (!loaded.asset) {
        return Image{};
    }
    return job.type->thumbnail(loaded.asset.get(), size)
        .and_then([&](const AssetThumbnail& drawn) -> Result<Image> {
            if (drawn.width <= 0 || drawn.height <= 0 ||
                std::ssize(drawn.pixels) != std::int64_t{drawn.width} * drawn.height) {
                return fail(concat("the thumbnail of ", job.type->category.name(), " is ", drawn.width,
                                   " by ", drawn.height, ", but has ",
                                   counted(drawn.pixels.size(), "pixel", "pixels")),
                            job.file);
            }
            Image image{drawn.width, drawn.height};
            std::ranges::transform(drawn.pixels, image.pixels.begin(), [](const Color& color) {
                return Pixel{to_byte(color.r), to_byte(color.g), to_byte(color.b), to_byte(color.a)};
            });
            return shrunk_to(std::move(image), size);
        });
}

}  // namespace tenon
