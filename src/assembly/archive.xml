<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0">
  <id>archive</id>
  <formats>
    <format>tar.gz</format>
  </formats>
  <fileSets>
    <fileSet>
      <directory>${project.build.directory}/quarkus-app</directory>
      <outputDirectory/>
    </fileSet>
    <fileSet>
      <includes>
        <include>README.md</include>
        <include>docs/**</include>
      </includes>
    </fileSet>
  </fileSets>
</assembly>
