# The Java agent. It is built only on request, as nothing else needs a JDK or Maven.
set(agent_sources ${PROJECT_SOURCE_DIR}/harness/live/agent)
set(agent_output ${PROJECT_BINARY_DIR}/agent)
set(agent_jar ${agent_output}/gracesim-agent.jar)
set(agent_resources ${agent_output}/resources/gracesim/agent)
file(GLOB_RECURSE agent_java CONFIGURE_DEPENDS ${agent_sources}/src/*.java)

add_executable(list_properties EXCLUDE_FROM_ALL ${agent_sources}/list_properties.c)
target_link_libraries(list_properties PRIVATE harness)

add_custom_command(
  OUTPUT ${agent_resources}/properties.txt
  COMMAND ${CMAKE_COMMAND} -E make_directory ${agent_resources}
  COMMAND list_properties > ${agent_output}/properties.new
  COMMAND ${CMAKE_COMMAND} -E copy_if_different ${agent_output}/properties.new
          ${agent_resources}/properties.txt
  DEPENDS list_properties VERBATIM)
add_custom_command(
  OUTPUT ${agent_jar}
  COMMAND mvn --batch-mode --quiet --file ${agent_sources}/pom.xml -Doutput=${agent_output}
          resources:resources compiler:compile jar:jar shade:shade
  DEPENDS ${agent_sources}/pom.xml ${agent_java} ${agent_resources}/properties.txt VERBATIM)
add_custom_target(agent DEPENDS ${agent_jar})
