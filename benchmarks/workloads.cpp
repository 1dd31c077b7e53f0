#include "workloads.hpp"

#include "base/file.hpp"
#include "base/os/machine.hpp"
#include "document/codec.hpp"
#include "document/document.hpp"
#include "document/order_key.hpp"
#include "project/code/loading.hpp"

#include <tenon/text.hpp>

#include <chrono>
#include <ctime>
#include <fstream>

namespace tenon::bench {

TENON_COMPONENT(Unit, "Benchmark/Unit");

namespace {

std::int64_t health_of(std::int64_t index) {
    return 101 + (index % 900);
}

Value unit_fields(std::int64_t index) {
    const auto cycle = [index](std::int64_t period) { return static_cast<float>(index % period); };
    const Value unit =
        make_object({{"speed", Value::number(1.5F + (cycle(50) * 0.25F))},
                     {"health", Value::number(health_of(index))},
                     {"active", Value::boolean(true)},
                     {"direction", encode(Vec3{1 + cycle(5), 0.5F, -0.25F * (1 + cycle(3))})}});
    return make_object(
        {{"name", Value::string(concat(index % 100 == 0 ? "Group_" : "Obj_", index))},
         {"position",
          encode(Vec3{0.5F + (cycle(1000) * 0.25F), 1 + (cycle(97) * 0.125F), 2 + (cycle(89) * 0.5F)})},
         {"rotation", encode(glm::degrees(Vec3{1 + cycle(7), 2 + cycle(11), 3 + cycle(13)} * 0.1F))},
         {"scale", encode(Vec3{1.25F + (cycle(3) * 0.25F)})},
         {"components", make_object({{"Unit", unit}})}},
        Shape::entity);
}

}  // namespace

std::shared_ptr<const Registry> registry() {
    auto types = std::make_shared<Registry>();
    require(types->add({.registrations = Registration::latest}).empty(), "the types register");
    return types;
}

std::shared_ptr<const Registry> registry_with(std::string_view package) {
    const Result<const Module*> module = load_module(
        os::engine_folder() / concat("lib/tenon/packages/", package, "/libtenon_", package, ".so"));
    auto types = std::make_shared<Registry>();
    require(module && types->add(**module).empty() &&
                types->add({.registrations = Registration::latest}).empty(),
            "the types register");
    return types;
}

std::filesystem::path public_file(benchmark::State& state, std::string_view path) {
    const char* const data =
        std::getenv("TENON_TEST_DATA");  // NOLINT(concurrency-mt-unsafe): nothing sets it
    if (data == nullptr) {
        state.SkipWithMessage("needs TENON_TEST_DATA");
        return {};
    }
    return std::filesystem::path{data} / path;
}

Folder::Folder()
    : path(std::filesystem::temp_directory_path() / concat("tenon-bench-", to_string(IdSource{}.next()))) {
    require(write_file(path / "tenon.json", R"({"tenon": 1})").has_value(), "the folder can be written");
}

Folder::~Folder() {
    std::error_code ignored;
    std::filesystem::remove_all(path, ignored);
}

std::filesystem::path Folder::write_flat_scene(std::int64_t entities, std::int64_t per_group) const {
    IdSource ids{1};
    Document document{ids.next()};
    Value group;
    std::string group_order;
    std::string child_order;
    for (std::int64_t index = 0; index < entities; ++index) {
        const bool is_group = index % per_group == 0;
        const Id id = ids.next();
        std::string& order = is_group ? group_order : child_order;
        order = order_keys_between(order, {}, 1, ids).front();
        const Value fields = with_member(unit_fields(index), "order", Value::string(order), Shape::entity);
        document.put(id, {.key = Value::string(spell_id(id)),
                          .fields = is_group ? fields : with_member(fields, "parent", group, Shape::entity)});
        if (is_group) {
            group = Value::string(spell_id(id));
            child_order.clear();
        }
    }
    require(write_file(path / "flat.scene", document.text()).has_value(), "the scene can be written");
    return path / "flat.scene";
}

void Folder::write_unit_plugin(std::string_view more) const {
    constexpr std::string_view unit = R"(#include <tenon/tenon.hpp>
struct Unit : tenon::ComponentPlugin {
    float speed = 0;
    int health = 0;
    bool active = false;
    tenon::Vec3 direction{0};
    TENON_ATTRIBUTES(speed, health, active, direction)
    void on_start() override { total += health; }
    static inline long total = 0;
};
TENON_COMPONENT(Unit, "Unit");
)";
    require(write_file(path / "plugins/unit.cpp", concat(unit, more)).has_value(),
            "the plugin can be written");
}

std::filesystem::path Folder::write_instance_scene(std::int64_t instances) const {
    IdSource ids{2};
    std::string order;
    const auto add = [&](Document& document, Id id, const Value& fields) {
        order = order_keys_between(order, {}, 1, ids).front();
        document.put(id, {.key = Value::string(spell_id(id)),
                          .fields = with_member(fields, "order", Value::string(order), Shape::entity)});
    };
    Document prefab{ids.next()};
    add(prefab, root_id, unit_fields(0));
    for (std::int64_t part = 1; part < 10; ++part) {
        add(prefab, ids.next(),
            with_member(unit_fields(part), "parent", Value::string("root"), Shape::entity));
    }
    Document scene{ids.next()};
    for (std::int64_t index = 0; index < instances; ++index) {
        const Value fields =
            make_object({{"name", Value::string(concat("Inst_", index))},
                         {"position", unit_fields(index)["position"]},
                         {"prefab", encode(AssetRef{.path = "unit.prefab", .id = prefab.id()})}},
                        Shape::entity);
        add(scene, ids.next(),
            with_field(fields, FieldPath{"overrides", "root", "set", "Unit", "health"},
                       Value::number(1000 + index), Shape::entity));
    }
    require(write_file(path / "unit.prefab", prefab.text()) &&
                write_file(path / "instances.scene", scene.text()),
            "the scene can be written");
    return path / "instances.scene";
}

std::filesystem::path Folder::copy_platformer() const {
    namespace fs = std::filesystem;
    const fs::path project = path / "platformer";
    const fs::path source = os::engine_folder() / TENON_SOURCE_FOLDER / "examples/platformer";
    fs::create_directory(project);
    for (const fs::directory_entry& entry : fs::directory_iterator{source}) {
        if (entry.path().filename() != ".tenon" && entry.path().filename() != "export") {
            fs::copy(entry, project / entry.path().filename(), fs::copy_options::recursive);
        }
    }
    return project;
}

std::int64_t Folder::flat_health(std::int64_t entities) {
    std::int64_t sum = 0;
    for (std::int64_t index = 0; index < entities; ++index) {
        sum += health_of(index);
    }
    return sum;
}

void require(bool right, const char* what) {
    if (!right) {
        throw std::runtime_error{concat("it does not hold that ", what)};
    }
}

void Best::time(const std::function<void()>& work) {
    const std::clock_t start = std::clock();
    work();
    least_ = std::min(least_, 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
}

void Best::time_on_the_clock(const std::function<void()>& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    const std::chrono::duration<double, std::milli> passed = std::chrono::steady_clock::now() - start;
    least_ = std::min(least_, passed.count());
}

void report(benchmark::State& state, const Best& product, const Best& baseline) {
    state.counters["tenon_ms"] = product.milliseconds();
    state.counters["baseline_ms"] = baseline.milliseconds();
    state.counters["ratio"] = product.milliseconds() / baseline.milliseconds();
}

}  // namespace tenon::bench
