#include "assets/model_cache.hpp"

#include "assets/model_import.hpp"
#include "assets/primitives.hpp"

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

}  // namespace

bool ModelCache::ByTarget::operator()(const AssetRef& left, const AssetRef& right) const {
    return std::tie(left.id, left.path) < std::tie(right.id, right.path);
}

ModelCache::ModelCache(AssetLibrary& assets, Log& log)
    : assets_(&assets), log_(&log), placeholder_image_(std::make_shared<const Image>(magenta_checks())),
      placeholder_model_(std::make_shared<const Model>(placeholder_cube(placeholder_image_))) {}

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
    return file != nullptr ? load_model(*file).asset : placeholder_model_;
}

std::shared_ptr<const Image> ModelCache::texture(const AssetRef& reference) {
    if (!reference) {
        return nullptr;
    }
    const std::string* file = locate(reference);
    return file != nullptr ? load_image(*file).asset : placeholder_image_;
}

bool ModelCache::refresh() {
    const auto leads_elsewhere = [this](const auto& entry) {
        const Result<fs::path> file = assets_->locate(entry.first);
        return file ? entry.second != file->native() : entry.second.has_value();
    };
    const auto is_stale = [](const auto& entry) {
        return std::ranges::any_of(
            entry.second.sources, [](const auto& source) { return stamp_of(source.first) != source.second; });
    };
    const std::size_t forgotten = std::erase_if(locations_, leads_elsewhere) +
                                  std::erase_if(models_, is_stale) + std::erase_if(images_, is_stale);
    return forgotten > 0;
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

const ModelCache::Loaded<Model>& ModelCache::load_model(const std::string& file) {
    Loaded<Model>& loaded = models_[file];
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
                log_->report(cause);
                return placeholder_image_;
            },
    };
    Result<Model> model = import_model(file, hooks);
    loaded.asset =
        log_->succeeded(model) ? std::make_shared<const Model>(*std::move(model)) : placeholder_model_;
    return loaded;
}

const ModelCache::Loaded<Image>& ModelCache::load_image(const std::string& file) {
    Loaded<Image>& loaded = images_[file];
    if (loaded.asset) {
        return loaded;
    }
    const std::optional<FileStamp> stamp = stamp_of(file);
    loaded.sources.emplace(file, stamp);
    Result<Image> image = stamp ? read_image(file)
                                : fail("the texture is missing; put it here, where a model expects it", file);
    loaded.asset =
        log_->succeeded(image) ? std::make_shared<const Image>(*std::move(image)) : placeholder_image_;
    return loaded;
}

}  // namespace tenon
