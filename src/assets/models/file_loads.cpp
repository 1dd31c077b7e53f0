#include "assets/models/file_loads.hpp"

#include "assets/image.hpp"
#include "assets/import/material_textures.hpp"
#include "assets/import/model_builder.hpp"
#include "base/profiling/profiler.hpp"

#include <tenon/parallel.hpp>
#include <tenon/text.hpp>

#include <ranges>

namespace tenon {
namespace {

Image with_settings(Image image, const TextureSettings& settings) {
    image = shrunk_to(std::move(image), settings.max_size);
    image.sampling = settings.sampling();
    return image;
}

template <class Asset>
std::shared_ptr<const Asset> or_placeholder(Result<Asset> loaded,
                                            const std::shared_ptr<const Asset>& placeholder, FileLoad& load) {
    if (!loaded) {
        load.problems.push_back(loaded.error());
    }
    return loaded ? std::make_shared<const Asset>(*std::move(loaded)) : placeholder;
}

}  // namespace

FileLoads::~FileLoads() {
    {
        const std::scoped_lock lock{mutex_};
        queue_.clear();
    }
    const std::scoped_lock no_task_works{shutdown_guard_->mutex};
    shutdown_guard_->is_shut_down = true;
}

std::shared_ptr<FileLoad> FileLoads::begin(LoadAs kind, const std::string& file, const AssetIndex& index) {
    const std::scoped_lock lock{mutex_};
    std::shared_ptr<FileLoad>& load = loads_[{kind, file}];
    if (!load) {
        load = pending_.emplace_back(std::make_shared<FileLoad>(kind, ImportJob{.file = file}));
        if (kind == LoadAs::model) {
            load->sources = import_settings_sources(file);
            load->job = plan_import(file, index, load->problems);
        }
        enqueue(load);
    }
    return load;
}

std::shared_ptr<FileLoad> FileLoads::begin(const AssetType& type, const std::string& file,
                                           const AssetIndex& index) {
    const std::scoped_lock lock{mutex_};
    if (std::exchange(types_, &index.types()) != &index.types()) {
        file_assets_.clear();  // The code has been reloaded.
    }
    if (const auto known = file_assets_.find({&type, file}); known != file_assets_.end()) {
        return known->second;
    }
    std::optional<FileAssetJob> job = plan_file_asset(index, file);
    if (!job || job->type->category != type.category) {
        return nullptr;
    }
    job->type = &type;  // The caller's type may be from before a hot reload.
    const auto load =
        std::make_shared<FileLoad>(LoadAs::file_asset, ImportJob{.file = file}, *std::move(job));
    file_assets_[{&type, file}] = pending_.emplace_back(load);
    enqueue(load);
    return load;
}

void FileLoads::enqueue(const std::shared_ptr<FileLoad>& load) {
    queue_.push_back(load);
    if (constexpr int most = 4; workers_ < most) {  // Each load may use a lot of memory.
        ++workers_;
        run_on_thread_pool([this, guard = shutdown_guard_] {
            if (const std::shared_lock alive{guard->mutex}; !guard->is_shut_down) {
                work();
            }
        });
    }
}

bool FileLoads::wait(const std::shared_ptr<FileLoad>& load, std::optional<Clock::time_point> deadline) {
    const auto has_arrived = [&] { return load->arrived.load(); };
    if (!has_arrived()) {
        const TimedZone zone{"Wait for an asset"};
        std::unique_lock lock{mutex_};
        if (std::erase(queue_, load) > 0) {
            queue_.push_front(load);
        }
        deadline ? void(changed_.wait_until(lock, *deadline, has_arrived)) : changed_.wait(lock, has_arrived);
    }
    return has_arrived();
}

std::vector<std::shared_ptr<FileLoad>> FileLoads::take_arrivals() {
    const std::scoped_lock lock{mutex_};
    std::vector<std::shared_ptr<FileLoad>> arrivals;
    std::erase_if(pending_, [&](const std::shared_ptr<FileLoad>& load) {
        return load->arrived && arrivals.emplace_back(load);
    });
    return arrivals;
}

std::filesystem::path FileLoads::any_pending() const {
    const std::scoped_lock lock{mutex_};
    return pending_.empty() ? std::filesystem::path{} : pending_.front()->job.file;
}

std::size_t FileLoads::pending() const {
    const std::scoped_lock lock{mutex_};
    return pending_.size();
}

std::vector<std::shared_ptr<const FileLoad>> FileLoads::finished() const {
    const std::scoped_lock lock{mutex_};
    std::vector<std::shared_ptr<const FileLoad>> loads{std::from_range, std::views::values(loads_)};
    loads.append_range(std::views::values(file_assets_));
    std::erase_if(loads, [](const auto& load) { return !load->arrived || !load->asset; });
    return loads;
}

std::size_t FileLoads::forget_stale() {
    const std::scoped_lock lock{mutex_};
    const auto is_stale = [](const auto& entry) {
        return entry.second->arrived && !are_current(entry.second->sources);
    };
    const std::size_t shaders = std::erase_if(file_assets_, [&](const auto& entry) {
        return entry.second->file_asset.type->category == AssetCategory::shader && is_stale(entry);
    });
    std::erase_if(file_assets_, is_stale);
    return shaders + std::erase_if(loads_, is_stale);
}

void FileLoads::work() {
    std::unique_lock lock{mutex_};
    while (!queue_.empty()) {
        const std::shared_ptr<FileLoad> load = std::move(queue_.front());
        queue_.pop_front();
        lock.unlock();
        run(*load);
        lock.lock();
    }
    --workers_;
}

void FileLoads::run(FileLoad& load) {
    std::call_once(load.once, [&] {
        try {
            if (load.kind == LoadAs::file_asset) {
                LoadedFileAsset loaded = run_file_asset_job(load.file_asset);
                load.asset = std::move(loaded.asset);
                load.sources = std::move(loaded.sources);
                load.problems = std::move(loaded.problems);
            } else {
                load.kind == LoadAs::model ? load_model(load) : load_image(load);
            }
        } catch (const std::bad_alloc&) {
            load.problems.push_back(
                {.message = "there is not enough memory to load it", .file = load.job.file});
            load.asset = load.kind == LoadAs::model      ? std::shared_ptr<const void>{placeholders_.model}
                         : load.kind == LoadAs::texture  ? std::shared_ptr<const void>{placeholders_.image}
                         : load.kind == LoadAs::panorama ? placeholders_.panorama
                                                         : nullptr;
        }
        const std::scoped_lock lock{mutex_};
        load.arrived = true;
        changed_.notify_all();
    });
}

void FileLoads::load_model(FileLoad& load) {
    const auto with_textures = [&](ImportedModel imported) {
        std::vector<std::shared_ptr<const Image>> images;
        images.reserve(imported.textures.size());
        for (const TextureSource& source : imported.textures) {
            images.push_back(texture_for(load, source));
        }
        load_material_textures(imported, images);
        if (load.job.settings.lights) {
            imported.warnings.append_range(imported.light_warnings);
        }
        imported.warnings.resize(load.job.settings.ignore_warnings ? 0 : imported.warnings.size());
        for (std::string& warning : imported.warnings) {
            load.problems.push_back(
                {.severity = Severity::warning, .message = std::move(warning), .file = load.job.file});
        }
        Model model = build_model(std::move(imported), load.job.settings);
        load.problems.append_range(check_model_settings(model, load.job.settings, load.job.file));
        return model;
    };
    load.asset = or_placeholder(import_model(load.job, load.sources).transform(with_textures),
                                placeholders_.model, load);
}

std::shared_ptr<const Image> FileLoads::texture_for(FileLoad& model, const TextureSource& source) {
    if (source.file.empty()) {
        return or_placeholder(decode_image(source.bytes, model.job.file, ExifRotation::ignored),
                              placeholders_.image, model);
    }
    const std::string file = full_path(model.job.file.parent_path() / source.file);
    if (!stamp_of(file)) {
        model.sources.emplace(file, std::nullopt);
        if (const Diagnostic missing{.message = concat("its texture ", display_path(file), " is missing"),
                                     .file = model.job.file};
            !std::ranges::contains(model.problems, missing)) {
            model.problems.push_back(missing);
        }
        return placeholders_.image;
    }
    std::unique_lock lock{mutex_};
    std::shared_ptr<FileLoad>& known = loads_[{LoadAs::texture, file}];
    if (!known) {
        known = pending_.emplace_back(std::make_shared<FileLoad>(LoadAs::texture, ImportJob{.file = file}));
    }
    const std::shared_ptr<FileLoad> texture = known;
    lock.unlock();
    run(*texture);
    model.sources.insert_range(texture->sources);
    auto image = std::static_pointer_cast<const Image>(texture->asset);
    if (!image->is_rotated) {
        return image;
    }
    std::vector<Diagnostic> already_reported;
    return or_placeholder(read_image(file, ExifRotation::ignored).transform([&](Image stored) {
        return with_settings(std::move(stored), read_texture_settings(file, already_reported));
    }),
                          placeholders_.image, model);
}

void FileLoads::load_image(FileLoad& load) const {
    const std::filesystem::path& file = load.job.file;
    load.sources = import_settings_sources(file);
    load.sources.emplace(file, stamp_of(file));
    const TextureSettings settings = read_texture_settings(file, load.problems);
    const auto as_set = [&](Image image) { return with_settings(std::move(image), settings); };
    if (load.kind == LoadAs::panorama) {
        load.asset = or_placeholder(read_hdr_image(file), placeholders_.panorama, load);
    } else {
        load.asset = or_placeholder(read_image(file).transform(as_set), placeholders_.image, load);
    }
}

}  // namespace tenon
