// The free regions of a sheet by Boost.Polygon's scan line for right-angled polygons.
// Usage: boost_polygon FILE, where FILE holds x1, y1, x2, y2 of each rectangle as 32-bit integers.
// Prints the time, the rise of resident memory, and a digest of the ascending areas.

#include <algorithm>
#include <array>
#include <boost/polygon/polygon.hpp>
#include <chrono>
#include <cstdint>
#include <cstdio>
#include <fstream>
#include <string>
#include <vector>

namespace gtl = boost::polygon;
using Clock = std::chrono::steady_clock;
using Corners = std::array<int32_t, 4>;

static std::vector<int64_t> free_areas(const std::vector<Corners>& rectangles) {
    // The sheet counts +1 and each rectangle -1, so one scan gives the free space. That is faster
    // than subtracting one set from another.
    gtl::polygon_90_set_data<int32_t> space;
    Corners sheet = rectangles.front();
    for (auto [x1, y1, x2, y2] : rectangles) {
        space.insert(gtl::rectangle_data<int32_t>(x1, y1, x2, y2), /* is_hole = */ true);
        sheet = {std::min(sheet[0], x1), std::min(sheet[1], y1), std::max(sheet[2], x2), std::max(sheet[3], y2)};
    }
    space.insert(gtl::rectangle_data<int32_t>(sheet[0], sheet[1], sheet[2], sheet[3]));
    std::vector<gtl::polygon_90_with_holes_data<int32_t>> regions;
    space.get(regions);

    std::vector<int64_t> areas;
    for (const auto& region : regions) areas.push_back(gtl::area(region));
    std::sort(areas.begin(), areas.end());
    return areas;
}

static long status_bytes(const std::string& key) {
    std::ifstream status("/proc/self/status");
    std::string word;
    while (status >> word && word != key) {}
    long kibibytes = 0;
    status >> kibibytes;
    return 1024 * kibibytes;
}

int main(int, char** arguments) {
    std::ifstream file(arguments[1], std::ios::binary | std::ios::ate);
    std::vector<Corners> rectangles(file.tellg() / sizeof(Corners));
    file.seekg(0).read(reinterpret_cast<char*>(rectangles.data()), rectangles.size() * sizeof(Corners));

    std::ofstream("/proc/self/clear_refs") << "5";
    const long before = status_bytes("VmRSS:");
    long peak = -1;
    double best = 1e9, spent = 0;
    std::vector<int64_t> areas;
    // Run again, warm, for a tenth of a second.
    while (spent < 0.1) {
        const auto started = Clock::now();
        areas = free_areas(rectangles);
        const double seconds = std::chrono::duration<double>(Clock::now() - started).count();
        best = std::min(best, seconds);
        spent += seconds;
        if (peak < 0) peak = status_bytes("VmHWM:") - before;
    }

    uint64_t total = 0, weighted = 0;
    for (size_t rank = 0; rank < areas.size(); ++rank) {
        total += areas[rank];
        weighted += rank * areas[rank];
    }
    std::printf("{\"seconds\": %.9f, \"peak_bytes\": %ld, \"answer\": [%zu, %lu, %lu]}\n", best, peak, areas.size(), total, weighted);
}
