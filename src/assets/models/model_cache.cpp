#include "assets/models/model_cache.hpp"

#include "assets/image.hpp"
#include "assets/material_file.hpp"
#include "assets/models/file_loads.hpp"
#include "assets/models/primitives.hpp"
#include "document/codec.hpp"

#include <tenon/shader.hpp>
#include <tenon/text.hpp>

namespace tenon {

namespace fs = std::filesystem;

bool ModelCache::ByTarget::operator()(const AssetRef& left, const AssetRef& right) const {
    return std::tie(left.id, left.path) < std::tie(right.id, right.path);
}

ModelCache::ModelCache(AssetLibrary& assets, Log& log)
    : assets_(&assets), log_(&log), data_(assets, log), loads_(std::make_unique<FileLoads>()) {}

ModelCache::~ModelCache() = default;

template <class Asset>
std::shared_ptr<const Asset> ModelCache::load(LoadAs kind, const AssetRef& reference,
                                              const std::shared_ptr<const Asset>& placeholder) {
    const auto from_file = [&]() -> std::shared_ptr<const Asset> {
        const std::string* file = reference ? locate(reference) : nullptr;
        if (file == nullptr) {
            return reference ? placeholder : nullptr;
        }
        const std::shared_ptr<FileLoad> loading = loads_->begin(kind, *file, assets_->index());
        if (!loads_->wait(loading, deadline_)) {
            ++missed_requests_;
            return nullptr;
        }
        poll();
        return std::static_pointer_cast<const Asset>(loading->asset);
    };
    // A request with a deadline is for drawing, which a replay does not repeat.
    AssetLedger* const ledger = deadline_ ? nullptr : assets_->ledger();
    return ledger != nullptr
               ? ledger->read<Asset>({AssetLedger::Kind::file, reference, placeholder.get()}, from_file)
               : from_file();
}

std::shared_ptr<const Model> ModelCache::model(const MeshRef& reference, std::string_view node) {
    if (reference.primitive != Primitive::none) {
        std::shared_ptr<const Model>& shape = primitives_[reference.primitive];
        if (!shape) {
            Model made;
            made.add({.mesh = std::make_shared<const Mesh>(make_primitive(reference.primitive))});
            shape = std::make_shared<const Model>(std::move(made));
        }
        return shape;
    }
    const std::shared_ptr<const Model> whole =
        load(LoadAs::model, reference.model, loads_->placeholders().model);
    return whole && !whole->is_placeholder && !node.empty() ? node_of(whole, reference.model, node) : whole;
}

std::shared_ptr<const Model> ModelCache::node_of(const std::shared_ptr<const Model>& whole,
                                                 const AssetRef& reference, std::string_view node) {
    auto& known = nodes_[whole];
    if (const auto found = known.find(node); found != known.end()) {
        return found->second;
    }
    const std::optional<std::size_t> index = whole->find_node(node);
    if (!index) {
        const std::vector<std::string_view> names{std::from_range,
                                                  std::views::transform(whole->nodes, &ModelNode::name)};
        log_->report({.message = concat("the model has no node ", quote(node), did_you_mean(node, names)),
                      .file = assets_->locate(reference).value_or(reference.path)});
    }
    return known[std::string{node}] =
               index ? std::make_shared<const Model>(whole->of_node(*index)) : loads_->placeholders().model;
}

std::shared_ptr<const Image> ModelCache::texture(const AssetRef& reference) {
    return load(LoadAs::texture, reference, loads_->placeholders().image);
}

bool ModelCache::is_placeholder(const Image& image) const {
    return &image == loads_->placeholders().image.get();
}

std::shared_ptr<const HdrImage> ModelCache::panorama(const AssetRef& reference) {
    return load(LoadAs::panorama, reference, loads_->placeholders().panorama);
}

DataCache::Loaded ModelCache::material_values(const AssetRef& reference) {
    return data_.load(*assets_->types().find(AssetCategory::material), reference);
}

void ModelCache::preload_maps(const DataCache::Loaded& material) {
    if (const auto* values = static_cast<const MaterialValues*>(material.object.get())) {
        std::ignore = make_material(*values, [this](const AssetRef& map) {
            if (const Result<fs::path> image = assets_->locate(map)) {
                std::ignore = loads_->begin(LoadAs::texture, *image, assets_->index());
            }
            return nullptr;
        });
        preload(values->shader);
    }
}

void ModelCache::check_parameters(const MaterialValues& values, const Shader& shader,
                                  const std::string& file) {
    for (const auto& [name, value] : values.parameters) {
        const std::string problem = parameter_problem(shader, name, value);
        if (!problem.empty() && reported_.insert(concat(file, problem)).second) {
            log_->report(unused_parameter_warning(file, name, problem));
        }
    }
}

std::shared_ptr<const Shader> ModelCache::shader(const AssetRef& reference) {
    const std::string* file = reference ? locate(reference) : nullptr;
    if (file == nullptr) {
        return nullptr;
    }
    std::shared_ptr<const Shader>& good = good_shaders_[*file];
    if (const std::shared_ptr<const void> loaded = read_file_asset(type_id<Shader>, reference)) {
        good = std::static_pointer_cast<const Shader>(loaded);
        if (broken_shaders_.erase(*file) != 0) {
            log_->info(concat("The shader ", quote(reference.path), " compiles again."));
        }
    } else {
        broken_shaders_.insert(*file);
    }
    return good;
}

std::shared_ptr<const Material> ModelCache::material(const AssetRef& reference) {
    const std::string* file = reference ? locate(reference) : nullptr;
    if (file == nullptr) {
        return reference ? loads_->placeholders().material : nullptr;
    }
    const auto [entry, is_new] = materials_.try_emplace(*file);
    KnownMaterial& known = entry->second;
    if (is_new) {
        known = {.reference = reference, .values = material_values(reference)};
    }
    if (!known.values.object || known.values.has_unreadable_file) {
        return loads_->placeholders().material;
    }
    if (!known.material) {
        preload_maps(known.values);
        bool complete = true;
        const auto& values = *static_cast<const MaterialValues*>(known.values.object.get());
        Material made = make_material(values, [&](const AssetRef& map) {
            std::shared_ptr<const Image> image = texture(map);
            complete = complete && image;
            return image;
        });
        made.name = fs::path{*file}.stem();
        made.shader = shader(values.shader);
        if (made.shader) {
            check_parameters(values, *made.shader, *file);
        } else if (values.shader) {
            made = *loads_->placeholders().material;
        }
        known.material = complete ? std::make_shared<const Material>(std::move(made)) : nullptr;
    }
    return known.material;
}

void ModelCache::report_once(const std::string& message) {
    if (reported_.insert(message).second) {
        log_->error(message);
    }
}

std::shared_ptr<const void> ModelCache::file_asset(const TypeId& type, const AssetRef& reference) {
    const auto from_file = [&] { return read_file_asset(type, reference); };
    AssetLedger* const ledger = assets_->ledger();
    return ledger != nullptr
               ? ledger->read<void>({AssetLedger::Kind::file, reference, assets_->type_of_code(type)},
                                    from_file)
               : from_file();
}

std::shared_ptr<const void> ModelCache::read_file_asset(const TypeId& type, const AssetRef& reference) {
    const std::string* file = reference ? locate(reference) : nullptr;
    if (file == nullptr) {
        return nullptr;
    }
    const AssetType* registered = assets_->type_of_code(type);
    if (registered == nullptr || !registered->load) {
        report_once(concat("cannot load ", quote(reference.path),
                           ": the type given to load_asset is not registered with TENON_ASSET_TYPE"));
        return nullptr;
    }
    const std::shared_ptr<FileLoad> loading = loads_->begin(*registered, *file, assets_->index());
    if (!loading) {
        report_once(concat(quote(reference.path), " is not a ", registered->category.name()));
        return nullptr;
    }
    loads_->wait(loading, std::nullopt);
    poll();
    return loading->asset;
}

std::vector<Diagnostic> ModelCache::import_problems(const AssetRef& reference) {
    const Result<fs::path> file = assets_->locate(reference);
    const AssetCategory category = file ? assets_->types().category_of(*file) : AssetCategory::any;
    const AssetType* file_type = assets_->types().find_file_type(category);
    const std::shared_ptr<FileLoad> load =
        category == AssetCategory::model ? loads_->begin(LoadAs::model, *file, assets_->index())
        : file_type != nullptr           ? loads_->begin(*file_type, *file, assets_->index())
                                         : nullptr;
    return load && load->arrived ? load->problems : std::vector<Diagnostic>{};
}

void ModelCache::preload(const AssetRef& reference) {
    std::set<std::string> seen_data;
    preload(reference, seen_data);
}

void ModelCache::preload(const AssetRef& reference, std::set<std::string>& seen_data) {
    const AssetIndex& index = assets_->index();
    const AssetEntry* entry = reference ? index.find(reference).value_or(nullptr) : nullptr;
    if (entry == nullptr) {
        return;
    }
    const fs::path file = index.root() / entry->path;
    const AssetCategory& category = entry->category;
    if (category == AssetCategory::material) {
        preload_maps(material_values(reference));
    } else if (category == AssetCategory::model || category == AssetCategory::texture) {
        const std::string extension = lower_case(file.extension().native());
        const LoadAs as_image =
            extension == ".hdr" || extension == ".exr" ? LoadAs::panorama : LoadAs::texture;
        std::ignore = loads_->begin(category == AssetCategory::model ? LoadAs::model : as_image, file, index);
    } else if (const AssetType* type = index.types().find_file_type(category)) {
        std::ignore = loads_->begin(*type, file, index);
    } else if (is_data(category) && seen_data.insert(entry->path).second) {
        std::ignore =
            map_references(resolve_data(index, reference, category).values, [&](const Value& inner) {
                preload(decode_asset(inner).value_or(AssetRef{}), seen_data);
                return inner;
            });
    }
}

bool ModelCache::refresh() {
    const auto leads_elsewhere = [this](const auto& entry) {
        const Result<fs::path> file = assets_->locate(entry.first);
        return file ? entry.second != file->native() : entry.second.has_value();
    };
    const auto has_changed = [this](const auto& entry) {
        const KnownMaterial& known = entry.second;
        return assets_->locate(known.reference) != fs::path{entry.first} ||
               material_values(known.reference) != known.values;
    };
    const std::size_t forgotten = std::erase_if(locations_, leads_elsewhere) + loads_->forget_stale() +
                                  std::erase_if(materials_, has_changed);
    reported_.clear();
    refreshed_while_loading_ = !loading().empty();
    if (forgotten == 0) {
        return false;
    }
    for (KnownMaterial& known : std::views::values(materials_)) {
        known.material.reset();
    }
    std::erase_if(nodes_, [](const auto& entry) { return entry.first.use_count() == 1; });
    ++revision_;
    return true;
}

void ModelCache::without_waiting(const std::function<void()>& draw, std::chrono::milliseconds patience) {
    const auto outer = std::exchange(deadline_, deadline_.value_or(FileLoads::Clock::now() + patience));
    draw();
    deadline_ = outer;
}

fs::path ModelCache::loading() const {
    return loads_->any_pending();
}

std::vector<std::shared_ptr<const FileLoad>> ModelCache::loaded() const {
    return loads_->finished();
}

std::size_t ModelCache::files_loading() const {
    return loads_->pending();
}

bool ModelCache::poll() {
    const std::vector<std::shared_ptr<FileLoad>> arrivals = loads_->take_arrivals();
    for (const std::shared_ptr<FileLoad>& arrival : arrivals) {
        for (const Diagnostic& problem : arrival->problems) {
            log_->report(problem);
        }
    }
    if (!arrivals.empty() && refreshed_while_loading_) {
        refreshed_while_loading_ = !loading().empty();
        revision_ += loads_->forget_stale();
    }
    return !arrivals.empty();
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
