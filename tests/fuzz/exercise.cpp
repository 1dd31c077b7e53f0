#include "fuzz/exercise.hpp"

#include "base/assert.hpp"
#include "document/json/json.hpp"
#include "document/json/json_parser.hpp"
#include "document/listing.hpp"
#include "document/resolve/embedding.hpp"
#include "document/schema/check.hpp"

#include <ranges>
#include <sstream>

namespace tenon::fuzz {
namespace {

struct Files final : PrefabSource {
    Result<std::shared_ptr<const Document>> prefab(const AssetRef& reference) override {
        const auto found = documents.find(reference.path);
        return found != documents.end() ? Result<std::shared_ptr<const Document>>{found->second}
                                        : fail("missing");
    }

    std::map<std::string, std::shared_ptr<const Document>> documents;
};

/// A schema with one type, "T", whose attributes cover each kind of validation and renaming.
struct SampleSchema : Schema {
    SampleSchema() {
        ValueSchema& type = add_value();
        const auto add = [&](const char* name, ValueSchema value) {
            type.attributes.push_back({.name = name,
                                       .type = &(add_value() = std::move(value)),
                                       .hints = {.former_names = {std::string{"old"} + name}}});
        };
        type.kind = ValueKind::structure;
        add("i", {.kind = ValueKind::integer, .bytes = 8, .is_signed = true});
        add("f", {.kind = ValueKind::float32});
        add("e", {.kind = ValueKind::enumeration,
                  .bytes = 1,
                  .enumerators = {{.name = "a", .former_names = {"b"}}}});
        add("r", {.kind = ValueKind::entity, .name = "T"});
        add("m", {.kind = ValueKind::mesh});
        add("l", {.kind = ValueKind::list, .element = &type});
        const ValueSchema* enumeration = type.attribute("e")->type;
        add("k", {.kind = ValueKind::map, .element = &type, .key = enumeration, .initial = Value::object()});
        add("o", {.kind = ValueKind::optional, .element = type.attribute("f")->type});
        add("s", {.kind = ValueKind::flags, .element = enumeration});
        add("v", {.kind = ValueKind::variant, .alternatives = {&type}});
        type.name = "T";
        add_type({.name = "T", .former_names = {"U"}, .value = &type});
    }
};

void check_round_trip(const Document& document) {
    const std::string text = document.text();
    const Result<Document> again = Document::parse(text);
    TENON_ASSERT(again && again->text() == text && again->entities().size() == document.entities().size());
}

/// Small inputs can expand to millions of entities, which is allowed, but would only slow the search.
bool expands_little(const std::shared_ptr<Document>& scene, Files& files) {
    PrefabCatalog catalog{scene, files, nullptr};
    std::uint64_t total = 0;
    for (const auto& [id, entity] : scene->entities()) {
        total += catalog.measure(entity.fields).value_or(0);
    }
    return total < 500;
}

void check_edits(const std::shared_ptr<Document>& document, ResolvedScene& scene, Files& files,
                 const Schema& schema) {
    const IdMap<StoredEntity> original = document->entities();
    for (const bool restore : {false, true}) {
        for (const auto& [id, entity] :
             std::views::take(std::ranges::subrange(original.begin(), original.end()), 3)) {
            document->put(id, restore ? entity : StoredEntity{});
            TENON_ASSERT(scene.update({&id, 1}));
            TENON_ASSERT(list_scene(scene) ==
                         list_scene(ResolvedScene::resolve(document, files, &schema).value()));
        }
    }
    TENON_ASSERT(!document->modified());
}

}  // namespace

void exercise(std::string_view input) {
    static const SampleSchema schema;
    Files files;
    std::shared_ptr<Document> scene;
    int number = 0;
    for (const auto part : std::views::split(input, std::string_view{"\n---\n"})) {
        const std::string text{part.begin(), part.end()};
        std::map<FieldPath, std::vector<int>> lines{{{"entities", "root", "components", "T", "l", "0"}, {}}};
        find_lines(text, lines);
        if (std::istringstream stream{text}; const Value pooled = parse_stream(stream)) {
            TENON_ASSERT(pooled == parse_json(text).value().value);
        }
        if (Result<Document> document = Document::parse(text)) {
            check_round_trip(*document);
            const auto shared = std::make_shared<Document>(*std::move(document));
            files.documents[std::to_string(number)] = shared;
            scene = number == 0 ? std::make_shared<Document>(*shared) : scene;
        }
        ++number;
    }
    if (!scene || !expands_little(scene, files)) {
        return;
    }
    if (Result<ResolvedScene> resolved = ResolvedScene::resolve(scene, files, &schema)) {
        TENON_ASSERT(list_scene(*resolved)["entities"].items().size() == resolved->entities().size());
        TENON_ASSERT(resolved->entities().size() >= scene->entities().size());
        std::ignore = check_scene_and_prefabs(*resolved, {.thorough = true});
        Document saved = *scene;
        saved.set_embedded_prefabs(prefab_copies(*scene, *resolved));
        check_round_trip(saved);
        check_edits(scene, *resolved, files, schema);
    }
}

}  // namespace tenon::fuzz

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer names it
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    tenon::fuzz::exercise({reinterpret_cast<const char*>(data), size});
    return 0;
}
