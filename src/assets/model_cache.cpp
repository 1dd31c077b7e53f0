#include "assets/model_cache.hpp"

#include "assets/model_import.hpp"
#include "assets/primitives.hpp"

#include <future>

namespace tenon {
namespace {

namespace fs = std::filesystem;

Image magenta_checks() {
    constexpr int size = 64;
    constexpr int check = 16;
    Image image{size, size, {.r = 255, .g = 0, .b = 255}};
    for (int y = 0; y < size; ++y) {
        for (int x = 0; x < size; ++x) {
            if (((x / check) + (y / check)) % 2 == 1) {
                image.at(x, y) = {.r = 110, .g = 0, .b = 110};
            }
        }
    }
    return image;
}

Model primitive_model(Primitive primitive) {
    Model model;
    model.add({.mesh = std::make_shared<const Mesh>(make_primitive(primitive))});
    return model;
}

Model placeholder_cube(std::shared_ptr<const Image> texture) {
    Model model = primitive_model(Primitive::cube);
    model.parts.front().material.texture = std::move(texture);
    model.is_placeholder = true;
    return model;
}

template <class Asset>
struct Loaded {
    std::shared_ptr<const Asset> asset;
    std::map<fs::path, std::optional<FileStamp>> sources;  ///< As they were when read.
};

/// What has been loaded. It shares only constant data, so another thread can load into a copy.
struct Files {
    std::shared_ptr<const Image> placeholder_image = std::make_shared<const Image>(magenta_checks());
    std::shared_ptr<const Model> placeholder_model =
        std::make_shared<const Model>(placeholder_cube(placeholder_image));
    std::map<std::string, Loaded<Model>> models;
    std::map<std::string, Loaded<Image>> images;
    std::vector<Diagnostic> problems;  ///< Yet to be reported.

    const Loaded<Model>& load_model(const std::string& file);
    const Loaded<Image>& load_image(const std::string& file);

    template <class T>
    bool succeeded(const Result<T>& result) {
        if (!result) {
            problems.push_back(result.error());
        }
        return result.has_value();
    }
};

const Loaded<Model>& Files::load_model(const std::string& file) {
    Loaded<Model>& loaded = models[file];
    if (loaded.asset) {
        return loaded;
    }
    const ImportHooks hooks{
        .will_read = [&](const fs::path& source) { loaded.sources.try_emplace(source, stamp_of(source)); },
        .load_texture =
            [&](const fs::path& source) {
                const Loaded<Image>& image = load_image(source);
                loaded.sources.insert_range(image.sources);
                return image.asset;
            },
        .replace_texture =
            [this](const Diagnostic& cause) {
                problems.push_back(cause);
                return placeholder_image;
            },
    };
    Result<Model> model = import_model(file, hooks);
    loaded.asset = succeeded(model) ? std::make_shared<const Model>(*std::move(model)) : placeholder_model;
    return loaded;
}

const Loaded<Image>& Files::load_image(const std::string& file) {
    Loaded<Image>& loaded = images[file];
    if (loaded.asset) {
        return loaded;
    }
    const std::optional<FileStamp> stamp = stamp_of(file);
    loaded.sources.emplace(file, stamp);
    Result<Image> image = stamp ? read_image(file)
                                : fail("the texture is missing; put it here, where a model expects it", file);
    loaded.asset = succeeded(image) ? std::make_shared<const Image>(*std::move(image)) : placeholder_image;
    return loaded;
}

}  // namespace

/// Loads files in place or, when it may not wait, one at a time on another thread.
class ModelCache::Loader {
public:
    using Clock = std::chrono::steady_clock;

    explicit Loader(Log& log) : log_(&log) {}

    template <class Asset>
    std::shared_ptr<const Asset> get(const std::string& file) {
        constexpr bool is_model = std::is_same_v<Asset, Model>;
        const auto load = [](Files& into, const std::string& path) {
            is_model ? void(into.load_model(path)) : void(into.load_image(path));
        };
        if (std::shared_ptr<const Asset> loaded = find<Asset>(file)) {
            return loaded;
        }
        if (!deadline) {
            take_up(Clock::time_point::max());
            load(files, file);
            report();
        } else if (!background_.valid()) {
            loading = file;
            background_ = std::async(std::launch::async, [copy = files, file, load] mutable {
                load(copy, file);
                return std::move(copy);
            });
            take_up(*deadline);
        }
        return find<Asset>(file);
    }

    /// Whether the other thread had a file, and finished it by then.
    bool take_up(Clock::time_point limit) {
        if (!background_.valid() || (limit != Clock::time_point::max() &&
                                     background_.wait_until(limit) != std::future_status::ready)) {
            return false;
        }
        Files loaded = background_.get();
        loading.clear();
        files.models.merge(loaded.models);
        files.images.merge(loaded.images);
        files.problems = std::move(loaded.problems);
        if (std::exchange(changed_meanwhile_, false)) {
            forget_stale();
        }
        report();
        return true;
    }

    std::size_t forget_stale() {
        const auto is_stale = [](const auto& entry) {
            return std::ranges::any_of(entry.second.sources, [](const auto& source) {
                return stamp_of(source.first) != source.second;
            });
        };
        changed_meanwhile_ = background_.valid();
        return std::erase_if(files.models, is_stale) + std::erase_if(files.images, is_stale);
    }

    Files files;
    std::optional<Clock::time_point> deadline;
    fs::path loading;

private:
    template <class Asset>
    std::shared_ptr<const Asset> find(const std::string& file) const {
        const auto& loaded =
            std::get<const std::map<std::string, Loaded<Asset>>&>(std::tie(files.models, files.images));
        const auto found = loaded.find(file);
        return found != loaded.end() ? found->second.asset : nullptr;
    }

    void report() {
        for (const Diagnostic& problem : std::exchange(files.problems, {})) {
            log_->report(problem);
        }
    }

    Log* log_;
    std::future<Files> background_;
    bool changed_meanwhile_ = false;
};

bool ModelCache::ByTarget::operator()(const AssetRef& left, const AssetRef& right) const {
    return std::tie(left.id, left.path) < std::tie(right.id, right.path);
}

ModelCache::ModelCache(AssetLibrary& assets, Log& log)
    : assets_(&assets), log_(&log), loader_(std::make_unique<Loader>(log)) {}

ModelCache::~ModelCache() = default;

std::shared_ptr<const Model> ModelCache::model(const MeshRef& reference) {
    if (!reference) {
        return nullptr;
    }
    if (reference.primitive != Primitive::none) {
        std::shared_ptr<const Model>& model = primitives_[reference.primitive];
        if (!model) {
            model = std::make_shared<const Model>(primitive_model(reference.primitive));
        }
        return model;
    }
    const std::string* file = locate(reference.model);
    return file != nullptr ? loader_->get<Model>(*file) : loader_->files.placeholder_model;
}

std::shared_ptr<const Image> ModelCache::texture(const AssetRef& reference) {
    if (!reference) {
        return nullptr;
    }
    const std::string* file = locate(reference);
    return file != nullptr ? loader_->get<Image>(*file) : loader_->files.placeholder_image;
}

bool ModelCache::refresh() {
    const auto leads_elsewhere = [this](const auto& entry) {
        const Result<fs::path> file = assets_->locate(entry.first);
        return file ? entry.second != file->native() : entry.second.has_value();
    };
    return std::erase_if(locations_, leads_elsewhere) + loader_->forget_stale() > 0;
}

void ModelCache::without_waiting(const std::function<void()>& draw) {
    constexpr std::chrono::milliseconds patience{100};
    loader_->deadline = Loader::Clock::now() + patience;
    draw();
    loader_->deadline.reset();
}

fs::path ModelCache::loading() const {
    return loader_->loading;
}

bool ModelCache::poll() {
    return loader_->take_up(Loader::Clock::now());
}

const std::string* ModelCache::locate(const AssetRef& reference) {
    const auto [entry, is_new] = locations_.try_emplace(reference);
    std::optional<std::string>& location = entry->second;
    if (is_new) {
        if (const Result<fs::path> file = assets_->locate(reference); log_->succeeded(file)) {
            location = file->native();
        }
    }
    return location ? &*location : nullptr;
}

}  // namespace tenon
