// The cost of merging large scenes, and how often a merge has conflicts.
#include "authoring/teamwork/file_merge.hpp"
#include "base/file.hpp"
#include "base/os/machine.hpp"
#include "base/os/process.hpp"
#include "support/branch_pairs.hpp"
#include "workloads.hpp"
#include "world/loading/scene_loading.hpp"

#include <tenon/text.hpp>

#include <ranges>

namespace tenon::bench {
namespace {

namespace fs = std::filesystem;

/// Writes a copy of the base scene in which every 100th entity has that field set.
fs::path write_branch(const fs::path& base, const char* field, const Value& value) {
    Document document = Document::read(base).value();
    for (const auto& [id, entity] : IdMap<StoredEntity>{document.entities()} | std::views::stride(100)) {
        document.put(id,
                     {.key = entity.key, .fields = with_member(entity.fields, field, value, Shape::entity)});
    }
    const fs::path file = base.parent_path() / concat(field, ".scene");
    require(write_file(file, document.text()).has_value(), "the branch can be written");
    return file;
}

/// Times a merge from the three files to the result file, excluding the wait for the disk. The baseline is
/// loading one of the files.
void merge_flat(benchmark::State& state) {
    const Folder folder;
    const fs::path base = folder.write_flat_scene(state.range(0));
    const Three<fs::path> files{base, write_branch(base, "name", Value::string("Renamed")),
                                write_branch(base, "active", Value::boolean(false))};
    const fs::path result = folder.path / "merged.scene";
    Best product;
    Best baseline;
    while (state.KeepRunning()) {
        Log log;
        product.time([&] {
            const auto merged = merge_texts(files.map(
                [](const fs::path& file) { return FileText{read_file(file, json_padding).value(), file}; }));
            require(merged && write_scratch_file(result, merged->content), "the files merge");
        });
        AssetLibrary assets{folder.path};
        LiveWorld world{registry(), assets, log, 1};
        world.start();
        baseline.time([&] { require(load_scene_file(world, base).has_value(), "the scene loads"); });
    }
    require(std::ssize(list_changes(Document::read(base).value(), Document::read(result).value())) ==
                2 * state.range(0) / 100,
            "the result has the edits of both");
    report(state, product, baseline);
}
BENCHMARK(merge_flat)->Arg(100'000)->Iterations(3)->Unit(benchmark::kMillisecond);

/// Reports the percentage of the property test's branch pairs that merge cleanly, with Tenon and with git's
/// line-based merge.
void clean_merges(benchmark::State& state) {
    const Folder folder;
    const Folder outside;
    testing::BranchPairs pairs{folder.path};
    const fs::path git = os::find_program("git").value();
    double by_field = 0;
    double by_lines = 0;
    for (std::uint64_t seed = 0; state.KeepRunning(); ++seed) {
        const Three<Document> branches = pairs.make(seed, seed % 4 == 0);
        by_field += merge_documents(branches.base, branches.ours, branches.theirs).conflicts.empty() ? 1 : 0;
        require(write_scratch_file(outside.path / "base", branches.base.text()) &&
                    write_scratch_file(outside.path / "ours", branches.ours.text()) &&
                    write_scratch_file(outside.path / "theirs", branches.theirs.text()),
                "the branches can be written");
        os::Process merge =
            os::Process::start({.program = git,
                                .arguments = {"merge-file", "--quiet", "ours", "base", "theirs"},
                                .folder = outside.path})
                .value();
        by_lines += merge.wait() == 0 ? 1 : 0;
    }
    state.counters["tenon_percent"] = 100 * by_field / static_cast<double>(state.iterations());
    state.counters["git_percent"] = 100 * by_lines / static_cast<double>(state.iterations());
}
BENCHMARK(clean_merges)->Iterations(10'000)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace tenon::bench
