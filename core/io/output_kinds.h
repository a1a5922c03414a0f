#pragma once

#include <string_view>

namespace muster {

/// What tells a file that Muster wrote from any other, whatever its name.
struct OutputKind {
    /// How it begins. Of a table, that is its header.
    std::string_view start{};
    /// For the formats that other programs write too: what stands in its first few kilobytes.
    std::string_view mark{};
    /// How it may begin instead.
    std::string_view otherStart{};

    [[nodiscard]] constexpr bool describes(std::string_view head) const {
        const auto opens = [head](std::string_view text) {
            return !text.empty() && head.starts_with(text);
        };
        return (opens(start) || opens(otherStart)) && head.find(mark) != std::string_view::npos;
    }
};

namespace outputs {

using std::string_view_literals::operator""sv;

/// It describes no file: nothing tells a scenario that was written from one that was edited since.
constexpr OutputKind scenario{};
constexpr OutputKind recording{"muster-recording\n"};

constexpr OutputKind tracks{"time,id,x,y,level,heading,speed\n"};
constexpr OutputKind people{
    "id,type,stranger,family,speed,speed_down,speed_up,premovement,arrival,fate,exit,time\n"};
constexpr OutputKind decisions{"time,id,reason,subject\n"};
constexpr OutputKind lines{"id,kind,level,count,first,last,flow\n"};
constexpr OutputKind incidents{"time,severity,kind,first,second,x,y,place\n"};
constexpr OutputKind movements{"junction,from,to,vehicles,delay,queue_95,level_of_service\n"};
constexpr OutputKind log{"time,event,of,who,job,fault\n"};
constexpr OutputKind runs{"design,value,seed,ending,people,remaining,evacuation_time,safe_time,"
                          "vehicles,held_back,conflicts,serious,crashes,max_delta_v\n"};
constexpr OutputKind places{"design,value,place,kind,vehicles,conflicts,serious,crashes,"
                            "conflicts_per_1000,serious_per_1000,crashes_per_1000\n"};
/// Of an exercise, or else of a drill.
constexpr OutputKind marks{.start = "trainee,file,attempts,first,best,best_attempt,medal,remarks\n",
                           .otherStart =
                               "trainee,file,mode,passed,points,order,safety,time,remarks\n"};

constexpr OutputKind jupedsimDatabase{"SQLite format 3",
                                      "trajectory_data(frame INTEGER NOT NULL, id"};
constexpr OutputKind jupedsimText{"#description: Muster "};

constexpr OutputKind png{"\x89PNG", "tEXtSoftware\0Muster"sv};
constexpr OutputKind svg{"<?xml", "<title>Muster</title>"};
constexpr OutputKind plot{"<?xml", "muster verify --plots"};
constexpr OutputKind video{"\0\0\0"sv, "Muster video"};
/// The creator's name is in UTF-16.
constexpr OutputKind report{"%PDF", "/Creator (\xFE\xFF\0M\0u\0s\0t\0e\0r\0 "sv};

} // namespace outputs
} // namespace muster
