#include "document/document.hpp"

#include "document/json/json.hpp"
#include "document/json/value_pool.hpp"

#include <tenon/text.hpp>

#include <algorithm>

namespace tenon {

Document::Document(Id id, std::filesystem::path file)
    : file_(std::move(file)),
      header_(
          make_object({{"tenon", Value::number(std::int64_t{format_version})}, {"entities", Value::object()}},
                      Shape::file)) {
    set_id(id);
}

Result<Document> Document::read(const std::filesystem::path& file) {
    const ValuePool::Batch batch;
    return read_tenon_file(file).and_then([&](const ParsedJson& json) { return from_json(json, file); });
}

Result<Document> Document::parse(std::string text, const std::filesystem::path& file) {
    return parse_tenon_file(std::move(text), file).and_then([&](const ParsedJson& json) {
        return from_json(json, file);
    });
}

Result<Document> Document::from_json(const ParsedJson& json, const std::filesystem::path& file) {
    const Value& entities = json.value["entities"];
    if (entities && !entities.is_object()) {
        return fail("\"entities\" should be an object with each entity under its id", file,
                    line_of(file, {"entities"}));
    }
    if (file.filename() == "tenon.json" || file.extension() == ".meta") {
        return fail("this is not a scene or prefab", file);
    }
    if (!entities && !json.value["tenon"]) {
        return fail(R"(this is not a Tenon scene or prefab: it has neither "tenon" nor "entities")", file, 1);
    }
    Document document;
    document.file_ = file;
    document.comments_ = json.comments;
    document.header_ = with_member(json.value, "entities", entities ? Value::object() : Value{}, Shape::file);
    document.entities_.reserve(entities.members().size());

    std::vector<const Member*> misfits;
    for (const Member& member : entities.members()) {
        const std::optional<Id> id = parse_id(member.name());
        if (!id || !document.entities_.try_emplace(*id, member.key, member.value).second) {
            misfits.push_back(&member);
        } else if (member.value["conflicts"]) {
            document.conflicted_.insert(*id);
        }
    }
    IdMap<std::uint64_t> next_stand_in;
    for (const Member* misfit : misfits) {
        const Id first =
            id_from_text(parse_id(misfit->name()).transform(spell_id).value_or(std::string{misfit->name()}));
        Id id;
        do {
            id = Id{first.value + next_stand_in[first]++};
        } while (!document.entities_.try_emplace(id, misfit->key, misfit->value).second);
        if (misfit->value["conflicts"]) {
            document.conflicted_.insert(id);
        }
    }
    return document;
}

Value Document::to_value() const {
    // Sort by key. If several entities have the same key, the one that owns the id comes first.
    struct Place {
        std::optional<Id> spelled;
        bool stands_in = false;
        Id id;
        const StoredEntity* entity = nullptr;

        auto operator<=>(const Place&) const = default;
    };
    std::vector<Place> places;
    places.reserve(entities_.size());
    for (const auto& [id, entity] : entities_) {
        const std::optional<Id> spelled = parse_id(entity.key.text());
        places.push_back({.spelled = spelled, .stands_in = spelled != id, .id = id, .entity = &entity});
    }
    if (!std::ranges::is_sorted(places)) {
        std::ranges::sort(places);
    }
    std::vector<Member> members;
    members.reserve(places.size());
    for (const Place& place : places) {
        members.emplace_back(place.entity->key, place.entity->fields);
    }
    if (!places.empty() && !places.front().spelled) {
        sort_members(members, Shape::entities);  // Keys that are not valid ids go last, sorted by name.
    }
    return members.empty() ? header_ : with_member(header_, "entities", Value::object(members), Shape::file);
}

std::string Document::text() const {
    return to_json(to_value(), comments_);
}

bool Document::is_prefab() const {
    return marked_as_prefab_ || !place_.empty() || lower_case(file_.extension().string()) == ".prefab";
}

std::optional<Id> Document::id() const {
    return parse_id(header_["id"].text());
}

void Document::set_id(Id id) {
    header_ = with_member(header_, "id", Value::string(spell_id(id)), Shape::file);
}

const StoredEntity* Document::find(Id id) const {
    const auto found = entities_.find(id);
    return found == entities_.end() ? nullptr : &found->second;
}

void Document::put(Id id, StoredEntity entity) {
    if (!entity.fields) {
        entity = {};
    }
    const StoredEntity* current = find(id);
    if (as_saved_.try_emplace(id, current != nullptr ? *current : StoredEntity{}).first->second == entity) {
        as_saved_.erase(id);
    }
    conflicted_.erase(id);
    if (entity.fields["conflicts"]) {
        conflicted_.insert(id);
    }
    if (entity.fields) {
        entities_.insert_or_assign(id, std::move(entity));
    } else {
        entities_.erase(id);
    }
}

void Document::mark_saved() {
    as_saved_ = {};
    ++saves_;
}

Document Document::without_unsaved_edits() const {
    Document saved = *this;
    for (const auto& [id, entity] : as_saved_) {
        saved.put(id, entity);
    }
    return saved;
}

std::optional<Document> Document::embedded_prefab(Id asset) const {
    const std::string key = spell_id(asset);
    const Value& written = header_["prefabs"][key];
    const Value& copy = !written && spare_prefabs_.contains(key) ? spare_prefabs_.at(key) : written;
    if (!copy["entities"].is_object() || copy["tenon"].as_double() > format_version) {
        return std::nullopt;
    }
    Document document = from_json({.value = copy}, file_).value();
    document.place_ = {"prefabs", key};
    return document;
}

void Document::set_embedded_prefabs(const Value& copies) {
    keep_spare_prefabs(header_["prefabs"]);
    header_ = with_member(header_, "prefabs", copies.members().empty() ? Value{} : copies, Shape::file);
}

void Document::keep_spare_prefabs(const Value& copies) {
    for (const Member& copy : copies.members()) {
        spare_prefabs_[std::string{copy.name()}] = copy.value;
    }
}

void Document::take_header(const Document& other) {
    keep_spare_prefabs(header_["prefabs"]);
    header_ = other.header_;
    comments_ = other.comments_;
}

}  // namespace tenon
