#include "editor/widgets/drag_data.hpp"

#include "authoring/hierarchy/selection.hpp"

#include <QMimeData>
#include <algorithm>

namespace tenon::editor {
namespace {

/// Carries an object without serializing it, because handles and project paths mean nothing to another
/// process.
template <class Load>
class DragPayload final : public QMimeData {
public:
    DragPayload(const char* type, Load load) : load_(std::move(load)) { setData(type, {}); }

    static const Load* load_of(const QMimeData* data) {
        const auto* payload = dynamic_cast<const DragPayload*>(data);
        return payload != nullptr ? &payload->load_ : nullptr;
    }

private:
    Load load_;
};

using EntityPayload = DragPayload<std::vector<EntityKey>>;
using AssetPayload = DragPayload<std::vector<std::string>>;

}  // namespace

QMimeData* entities_drag(std::span<const Entity> entities) {
    std::vector<EntityKey> keys;
    std::ranges::transform(entities, std::back_inserter(keys), &EntityKey::of);
    return new EntityPayload{entities_mime_type, std::move(keys)};
}

QMimeData* assets_drag(std::vector<std::string> paths) {
    return new AssetPayload{assets_mime_type, std::move(paths)};
}

QMimeData* blueprint_drag(Blueprint blueprint) {
    return new DragPayload<Blueprint>{blueprint_mime_type, std::move(blueprint)};
}

std::vector<Entity> dragged_entities(const QMimeData* data) {
    std::vector<Entity> entities;
    if (const auto* keys = EntityPayload::load_of(data)) {
        std::ranges::transform(*keys, std::back_inserter(entities), &EntityKey::entity);
        std::erase_if(entities, [](const Entity& entity) { return !entity; });
    }
    return entities;
}

std::vector<std::string> dragged_assets(const QMimeData* data) {
    const auto* paths = AssetPayload::load_of(data);
    return paths != nullptr ? *paths : std::vector<std::string>{};
}

const Blueprint* dragged_blueprint(const QMimeData* data) {
    return DragPayload<Blueprint>::load_of(data);
}

bool creates_entities(const QMimeData* data) {
    return dragged_blueprint(data) != nullptr || std::ranges::any_of(dragged_assets(data), is_placeable);
}

Result<std::vector<Value>> dropped_fields(const QMimeData* data, AssetLibrary& assets, Placing placing) {
    std::vector<Value> entities;
    if (const Blueprint* blueprint = dragged_blueprint(data)) {
        entities.push_back(blueprint->fields);
    }
    for (const std::string& path : dragged_assets(data)) {
        if (is_placeable(path)) {
            const Result<Value> fields = fields_placing(assets, path, placing);
            if (!fields) {
                return std::unexpected{fields.error()};
            }
            entities.push_back(*fields);
        }
    }
    return entities;
}

}  // namespace tenon::editor
