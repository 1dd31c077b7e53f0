#include "support/branch_pairs.hpp"

#include "authoring/edits/hierarchy_edit.hpp"
#include "authoring/prefabs/prefab_edit.hpp"
#include "base/file.hpp"
#include "document/codec.hpp"
#include "document/json/json.hpp"
#include "document/resolve/embedding.hpp"

#include <tenon/text.hpp>

#include <algorithm>

namespace tenon::testing {
namespace {

constexpr std::array<Id, 3> zones{Id{0x100}, Id{0x200}, Id{0x300}};  // ours, theirs, shared

/// Simulates one person's edits on a branch.
class Designer {
public:
    Designer(const Document& start, AssetLibrary& assets, std::uint64_t seed, std::optional<Side> keeps_to)
        : assets_(&assets), ids_(seed), keeps_to_(keeps_to), document_(std::make_shared<Document>(start)),
          resolved_(ResolvedScene::resolve(document_, assets, &schema_).value()) {}

    Document work(std::size_t most_edits) {
        for (std::size_t left = 1 + below(most_edits); left > 0; --left) {
            attempt([this](SceneEdit& edit, PrefabEdit& prefabs) { return any_edit(edit, prefabs); });
        }
        return save();
    }

    Document furnish() {
        for (const Id zone : zones) {
            Id parent = zone;
            for (int index = 0; index < 5; ++index) {
                attempt([&](SceneEdit& edit, PrefabEdit&) {
                    return HierarchyEdit{edit}
                        .create(index % 3 == 2 ? instance() : plain(), {.parent = parent})
                        .transform([&](Id id) { parent = index == 0 ? id : parent; });
                });
            }
        }
        return save();
    }

private:
    std::size_t below(std::size_t bound) { return ids_.next().value % bound; }
    Value number() { return Value::number(std::uint64_t{below(50)}); }

    void attempt(const std::function<Result<>(SceneEdit&, PrefabEdit&)>& command) {
        Transaction step{""};
        SceneEdit edit{step, document_, resolved_, ids_};
        PrefabEdit prefabs{edit, step, *assets_, ids_};
        if (!command(edit, prefabs)) {
            step.undo();
            std::ignore = resolved_.refresh(&schema_);
        }
    }

    /// Also deletes the files of the new prefabs, so that the folder stays small. The scene has embedded
    /// copies of them.
    Document save() {
        document_->set_embedded_prefabs(prefab_copies(*document_, resolved_));
        for (const std::filesystem::path& file : made_) {
            std::filesystem::remove(file);
            assets_->refresh();
        }
        return *document_;
    }

    Value plain() {
        return make_object({{"name", Value::string(concat("Thing ", below(1000)))},
                            {"position", encode(Vec3{below(9), 0, below(9)})},
                            {"components", make_object({{"Stats", make_object({{"a", number()}})}})}},
                           Shape::entity);
    }

    Value instance() {
        return make_object(
            {{"prefab", encode(below(2) == 0 ? AssetRef{.path = "crate.prefab", .id = Id{0xc}}
                                             : AssetRef{.path = "stack.prefab", .id = Id{0xd}})}});
    }

    Id any_in(std::size_t zone) {
        std::vector<Id> inside{zones.at(zone)};
        resolved_.walk(zones.at(zone),
                       [&](const ResolvedEntity& entity, int) { inside.push_back(entity.id); });
        return inside[inside.size() == 1 ? 0 : 1 + below(inside.size() - 1)];
    }

    Id any_own() { return any_in(keeps_to_ ? std::to_underlying(*keeps_to_) : below(3)); }
    Id any_open() { return keeps_to_ && below(2) == 0 ? any_in(2) : any_own(); }

    Result<> any_edit(SceneEdit& edit, PrefabEdit& prefabs) {
        const bool first = keeps_to_ ? keeps_to_ == Side::ours : below(2) == 0;
        const Id own = any_own();
        const auto done = [](const auto&) {};
        const std::size_t choice = below(100);
        if (choice < 25) {
            return edit.set(any_open(), {"components", "Stats", first ? "a" : "b"}, number());
        }
        if (choice < 35) {
            return first ? edit.set(any_open(), {"name"}, Value::string(concat("Name ", below(50))))
                         : edit.set(any_open(), {"active"}, Value::boolean(false));
        }
        if (choice < 45) {
            return edit.set(own, {"position"}, encode(Vec3{below(9), 1, 0}));
        }
        if (choice < 60) {
            return HierarchyEdit{edit}
                .create(choice < 56 ? plain() : instance(), {.parent = any_open()})
                .transform(done);
        }
        if (choice < 66) {
            return edit.set(any_open(), {"components", "Stats", first ? "friend" : "foe"},
                            encode_entity_ref(chain_of(*resolved_.find(own), *document_)));
        }
        if (choice < 72) {
            return edit.add_component(any_open(), first ? "Glow" : "Hum", make_object({{"level", number()}}));
        }
        return std::ranges::contains(zones, own) ? Result<>{} : restructure(choice, own, edit, prefabs);
    }

    Result<> restructure(std::size_t choice, Id own, SceneEdit& edit, PrefabEdit& prefabs) {
        if (choice < 75) {
            return edit.remove_component(own, "Stats");
        }
        if (choice < 83) {
            return HierarchyEdit{edit}.move({&own, 1}, {.parent = any_own()});
        }
        if (choice < 88) {
            const std::optional<Id> parent = resolved_.find(own)->parent();
            return HierarchyEdit{edit}.move(
                {&own, 1}, {.parent = parent, .before = resolved_.children(parent).front().id});
        }
        if (choice < 94) {
            return HierarchyEdit{edit}.destroy({&own, 1});
        }
        if (choice < 98) {
            const ResolvedEntity& entity = *resolved_.find(own);
            return prefabs.unpack(entity.fields["prefab"] ? own : entity.owner,
                                  below(2) == 0 ? Unpack::one_level : Unpack::completely);
        }
        made_.push_back(assets_->root() / concat(to_string(ids_.next()), ".prefab"));
        return prefabs.create_prefab({&own, 1}, made_.back()).transform([](Id) {});
    }

    AssetLibrary* assets_;
    IdSource ids_;
    std::optional<Side> keeps_to_;
    Schema schema_;
    std::shared_ptr<Document> document_;
    ResolvedScene resolved_;
    std::vector<std::filesystem::path> made_;
};

}  // namespace

BranchPairs::BranchPairs(const std::filesystem::path& folder) : assets_(folder) {
    write_file(folder / "crate.prefab", R"({"tenon": 1, "id": "c", "entities": {
        "root": {"name": "Crate", "components": {"Stats": {"a": 100, "friend": {"$entity": "a"}}}},
        "a": {"name": "Lid", "parent": "root", "order": "a", "components": {"Stats": {}}}}})")
        .value();
    write_file(folder / "stack.prefab", R"({"tenon": 1, "id": "d", "entities": {
        "root": {"name": "Stack", "components": {"Stats": {}}},
        "b": {"parent": "root", "order": "a", "prefab": {"$asset": "crate.prefab", "id": "c"},
              "overrides": {"a": {"set": {"Stats": {"b": 100}}}}}}})")
        .value();
    assets_.refresh();
    const Document empty = Document::parse(R"({"tenon": 1, "id": "5", "entities": {
        "100": {"name": "West", "order": "a"}, "200": {"name": "East", "order": "b"}, "300": {"name": "Hall", "order": "c"}}})")
                               .value();
    base_ = Designer{empty, assets_, 1, std::nullopt}.furnish();
}

Three<Document> BranchPairs::make(std::uint64_t seed, bool independent) {
    constexpr std::size_t most_edits = 6;
    const auto branch = [&](Side side) {
        const std::uint64_t own_seed = id_from_text(concat(seed, name_of(side))).value;
        return Designer{base_, assets_, own_seed, independent ? std::optional{side} : std::nullopt}.work(
            most_edits);
    };
    return {base_, branch(Side::ours), branch(Side::theirs)};
}

}  // namespace tenon::testing
